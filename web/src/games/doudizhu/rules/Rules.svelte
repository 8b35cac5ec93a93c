<script lang="ts">
  import type { RulesProps } from '$games/board';
  import Manual from '$lib/rules/Manual.svelte';
  import type { DoudizhuBill } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import BillLines from '../bill/BillLines.svelte';
  import examples from './examples.json';
  import Figures from './Figures.svelte';
  import { HOUSE_RULES, SECTIONS } from './outline';
  import plays from './plays.json';

  let { rules }: RulesProps = $props();

  const kinds = $derived(
    Object.entries(plays).map(([kind, cards]) => ({
      cards,
      name: t(`doudizhu_table.kinds.${kind}`),
      note: t(`doudizhu_rules.kinds.${kind}`),
    })),
  );
  const names = $derived(Array(4).fill(t('doudizhu_rules.the_landlord')));
</script>

<Manual game="doudizhu" houseRules={HOUSE_RULES} {rules}>
  <p class="soft">{t('doudizhu_rules.intro')}</p>

  {#each SECTIONS as { name, points, figures } (name)}
    <section>
      <h2>{t(`doudizhu_rules.${name}.title`)}</h2>
      {#if name === 'plays'}<Figures figures={kinds} />{/if}
      {#if figures}
        <Figures
          figures={Object.entries(figures).map(([figure, cards]) => ({
            cards,
            name: t(`doudizhu_rules.${name}.figures.${figure}`),
          }))}
        />
      {/if}
      <ul>
        {#each points as point (point)}<li>{t(`doudizhu_rules.${name}.${point}`)}</li>{/each}
      </ul>
    </section>
    {#if name === 'score'}
      <section>
        <h2>{t('doudizhu_rules.examples.title')}</h2>
        {#each Object.entries(examples) as [name, { bill }] (name)}
          <div class="example">
            <p>{t(`doudizhu_rules.examples.${name}`)}</p>
            <BillLines bill={bill as DoudizhuBill} stake={1} {names} />
          </div>
        {/each}
      </section>
    {/if}
  {/each}
</Manual>

<style>
  .example {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
  }

  .example p {
    flex: 1 1 14rem;
  }
</style>
