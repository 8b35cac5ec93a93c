<script lang="ts">
  import type { RulesProps } from '$games/board';
  import Manual from '$lib/rules/Manual.svelte';
  import { t } from '$lib/i18n';
  import ScoringTables from './ScoringTables.svelte';
  import Examples from './Examples.svelte';
  import Figures from './Figures.svelte';
  import { HOUSE_RULES, SECTIONS } from './outline';

  let { rules }: RulesProps = $props();
</script>

<Manual game="wenling" houseRules={HOUSE_RULES} {rules}>
  <p class="soft">{t('wenling_rules.intro')}</p>

  {#each SECTIONS as { name, points, figures } (name)}
    <section>
      <h2>{t(`wenling_rules.${name}.title`)}</h2>
      {#if figures}<Figures section={name} {figures} />{/if}
      <ul>
        {#each points as point (point)}<li>{t(`wenling_rules.${name}.${point}`)}</li>{/each}
      </ul>
      {#if name === 'score'}<ScoringTables />{/if}
    </section>
  {/each}

  <section>
    <h2>{t('wenling_rules.examples.title')}</h2>
    <Examples />
  </section>

  <section>
    <h2>{t('wenling_rules.table.title')}</h2>
    <ul>
      {#each ['discard', 'waits', 'tally', 'keys'] as point (point)}
        <li>{t(`wenling_rules.table.${point}`)}</li>
      {/each}
    </ul>
  </section>
</Manual>
