<!-- The facts of a finished hand, with its bill beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HouseRules } from '$games/board';
  import Bill from '$games/doudizhu/Bill.svelte';
  import { api, ask } from '$lib/api';
  import type { DoudizhuHandFacts } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Choice, Panel, Points, Switch } from '$lib/ui';
  import Actions from '../Actions.svelte';
  import { Answer } from '../answer.svelte';
  import { seatOptions } from '../seats';
  import Stepper from '../Stepper.svelte';
  import Trouble from '../Trouble.svelte';
  import { BAODAO, BIDS, factsOf, MOST_BIG_BOMBS, MOST_SETS, RESULTS, type Draft } from './draft';

  interface Props {
    draft: Draft;
    names: readonly string[];
    rules: HouseRules;
    stake: number;
    /** What can be done with the bill. */
    actions: Snippet<[DoudizhuHandFacts]>;
    /** Asked before the rest. */
    children?: Snippet;
  }

  let { draft = $bindable(), names, rules, stake, actions, children }: Props = $props();

  const facts = $derived(factsOf(draft, rules));
  const bill = new Answer(
    () => facts && { ...facts, rules },
    (body) => ask(api.POST('/api/doudizhu/score', { body })),
  );
  const collects = $derived(draft.baodao === 'collect' && draft.result !== 'void');
  const results = $derived(RESULTS.filter((result) => result !== 'void' || rules.huangfan));
</script>

{#snippet toggle(name: 'mingwang' | 'touliao' | 'tanda')}
  <Switch
    label={t(`scorer.doudizhu.labels.${name}`)}
    hint={t(`scorer.doudizhu.hints.${name}`)}
    bind:checked={draft[name]}
  />
{/snippet}

<Panel>
  {@render children?.()}
  <Choice
    label={t('scorer.doudizhu.result')}
    options={results.map((value) => ({ value, label: t(`scorer.doudizhu.results.${value}`) }))}
    disabled={collects}
    bind:value={() => (collects ? 'landlord' : draft.result), (result) => (draft.result = result)}
  />
  {#if draft.result !== 'void'}
    <Choice
      label={t('scorer.doudizhu.landlord')}
      options={seatOptions(names)}
      bind:value={draft.landlord}
    />
    <Choice
      label={t('scorer.doudizhu.labels.bid')}
      options={BIDS.map((bid) => ({ value: bid, label: t('doudizhu_table.kinds.bid', { bid }) }))}
      bind:value={draft.bid}
    />
    {@render toggle('mingwang')}
    {#if draft.bid === 3}
      {@render toggle('touliao')}
      {#if draft.touliao}{@render toggle('tanda')}{/if}
    {/if}
    <Choice
      label={t('scorer.doudizhu.labels.baodao')}
      options={BAODAO.map((value) => ({ value, label: t(`scorer.doudizhu.baodao.${value}`) }))}
      bind:value={draft.baodao}
    />
    {#if collects}
      <Stepper
        label={t('scorer.doudizhu.sets')}
        least={1}
        most={MOST_SETS}
        bind:value={draft.sets}
      />
    {:else if rules.big_bombs_double}
      <Stepper
        label={t('scorer.doudizhu.big_bombs')}
        least={0}
        most={MOST_BIG_BOMBS}
        bind:value={draft.big_bombs}
      />
    {/if}
  {/if}
  <Trouble answer={bill} {names} />
  {#if facts && bill.value}
    <div class="bill">
      <Bill view={{ bill: bill.value }} players={names.map((name) => ({ name }))} {stake} />
    </div>
    <Actions>
      {#snippet summary()}
        <dl aria-live="polite">
          {#each bill.value?.scores ?? [] as score, seat (seat)}
            <div>
              <dt class="soft">{names[seat]}</dt>
              <dd><Points value={score * stake} /></dd>
            </div>
          {/each}
        </dl>
      {/snippet}
      {@render actions(facts)}
    </Actions>
  {:else if !facts}
    <p class="soft waiting">{t('scorer.doudizhu.waiting')}</p>
  {/if}
</Panel>

<style>
  .bill {
    padding-top: var(--space-3);
    border-top: 3px double var(--line);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--paper-light);
    box-shadow: 0 0 0 1px var(--line);
    line-height: 1.25;
    text-align: center;
  }

  dt {
    overflow: hidden;
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  dd {
    font-size: var(--text-lg);
  }

  .waiting {
    text-align: center;
  }
</style>
