<!-- The facts of a finished hand, with its bill beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { EntryProps } from '$games/scorer';
  import type { DoudizhuHandFacts } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Choice, Panel, Points, Switch } from '$lib/ui';
  import Actions from '$lib/scorer/Actions.svelte';
  import { Query } from '$lib/scorer/query.svelte';
  import { seatOptions } from '$lib/scorer/seats';
  import Stepper from '$lib/ui/Stepper.svelte';
  import Failure from '$lib/scorer/Failure.svelte';
  import {
    BAODAO,
    BIDS,
    factsOf,
    MOST_BIG_BOMBS,
    MOST_SETS,
    RESULTS,
    score,
    type Draft,
  } from './draft';
  import Result from './Result.svelte';

  interface Props extends EntryProps<Draft, DoudizhuHandFacts> {
    /** Asked before the rest. */
    children?: Snippet;
  }

  let { draft = $bindable(), names, rules, stake, actions, children }: Props = $props();

  const facts = $derived(factsOf(draft, rules));
  const bill = new Query(
    () => facts && { facts, rules },
    ({ facts, rules }) => score(facts, rules),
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
  <Failure answer={bill} {names} />
  {#if facts && bill.value}
    <div class="bill">
      <Result bill={bill.value} {names} {stake} />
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
