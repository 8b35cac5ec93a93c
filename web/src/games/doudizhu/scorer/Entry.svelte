<!-- The facts of a finished hand, with its bill beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { EntryProps } from '$games/scorer';
  import type { DoudizhuHandFacts } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Choice, Loading, Panel, Points, Stepper, Switch } from '$lib/ui';
  import Actions from '$lib/scorer/Actions.svelte';
  import { Query } from '$lib/scorer/query.svelte';
  import { seatOptions } from '$lib/scorer/seats';
  import Failure from '$lib/scorer/Failure.svelte';
  import { answersTo, factsOf, fitting, listEndings, score, type Draft } from './draft';
  import Result from './Result.svelte';

  interface Props extends EntryProps<Draft, DoudizhuHandFacts> {
    /** Asked before the rest. */
    children?: Snippet;
  }

  let { draft = $bindable(), names, rules, stake, actions, children }: Props = $props();

  const endings = new Query(() => rules, listEndings);
  const all = $derived(endings.value ?? []);
  const facts = $derived(factsOf(draft, all));
  const bill = new Query(
    () => facts && { facts, rules },
    ({ facts, rules }) => score(facts, rules),
  );
  const results = $derived(answersTo('result', fitting(draft, all, 'result')));
  const isVoid = $derived(facts?.result === 'void');
  const [ending] = $derived(fitting(draft, all));
  /** A question is put once the bid is known, and if it has more than one answer. */
  const asks = (name: 'touliao' | 'tanda') =>
    draft.bid && answersTo(name, fitting(draft, all, name)).length > 1;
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
  {#if ending}
    {const forced = $derived(!isVoid && results.length === 1)}
    <Choice
      label={t('scorer.doudizhu.result')}
      options={answersTo('result', all).map((value) => ({
        value,
        label: t(`scorer.doudizhu.results.${value}`),
      }))}
      disabled={forced}
      bind:value={() => (forced ? results[0] : draft.result), (result) => (draft.result = result)}
    />
  {:else if !endings.failure}
    <Loading />
  {/if}
  {#if ending && !isVoid}
    <Choice
      label={t('scorer.doudizhu.landlord')}
      options={seatOptions(names)}
      bind:value={draft.landlord}
    />
    <Choice
      label={t('scorer.doudizhu.labels.bid')}
      options={answersTo('bid', fitting(draft, all, 'bid')).map((bid) => ({
        value: bid,
        label: t('doudizhu_table.kinds.bid', { bid }),
      }))}
      bind:value={draft.bid}
    />
    {@render toggle('mingwang')}
    {#if asks('touliao')}{@render toggle('touliao')}{/if}
    {#if asks('tanda')}{@render toggle('tanda')}{/if}
    <Choice
      label={t('scorer.doudizhu.labels.baodao')}
      options={answersTo('baodao', all).map((value) => ({
        value,
        label: t(`scorer.doudizhu.baodao.${value}`),
      }))}
      bind:value={draft.baodao}
    />
    {#if ending.most_sets > 1}
      <Stepper
        label={t('scorer.doudizhu.sets')}
        least={1}
        most={ending.most_sets}
        bind:value={draft.sets}
      />
    {/if}
    {#if ending.most_big_bombs}
      <Stepper
        label={t('scorer.doudizhu.big_bombs')}
        least={0}
        most={ending.most_big_bombs}
        bind:value={draft.big_bombs}
      />
    {/if}
  {/if}
  <Failure answer={endings.failure ? endings : bill} {names} />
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
  {:else if ending && !facts}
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
