<!-- Every move of one decision with its worth, the best first. Mount it anew for each decision. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { AnyView } from '$games/board';
  import type { Study } from '$games/study';
  import { explainFailure } from '$lib/api';
  import type { Candidate, ExplainedOption } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import Kinds, { LONG_LIST } from './Kinds.svelte';
  import Option from './Option.svelte';

  const MOST_IN_A_REQUEST = 20;

  interface Props {
    study: Study;
    view: AnyView;
    candidates: Candidate[];
    played?: string;
    /** The reader's own answer, where that is not the move played. */
    picked?: string;
    /** How many of the best show at once. */
    first?: number;
    explain: (actions: string[]) => Promise<ExplainedOption[]>;
  }

  let { study, view, candidates, played, picked, first = 5, explain }: Props = $props();

  let kind = $state<string | null>(null);
  let all = $state(false);
  let opened = $state(untrack(() => `listed ${picked ?? played ?? candidates[0].action}`));
  let failure = $state<string | null>(null);
  /** Null while the answer is on its way. */
  const explained = new SvelteMap<string, ExplainedOption | null>();

  const kindOf = (action: string) => study.kindOf(view, action);
  const leading = $derived(
    candidates.filter(({ action }, place) => place < first || [played, picked].includes(action)),
  );
  const others = $derived(candidates.filter((each) => !leading.includes(each)));
  const long = $derived(candidates.length > LONG_LIST);
  const ofKind = $derived(candidates.filter(({ action }) => kindOf(action) === kind));
  const listed = $derived(all ? candidates : leading);

  async function fetchMissing(actions: string[]) {
    const missing = actions.filter((action) => !explained.has(action));
    if (!missing.length) return;
    failure = null;
    for (const action of missing) explained.set(action, null);
    try {
      for (const each of await explain(missing)) explained.set(each.action, each);
    } catch (cause) {
      for (const action of missing) explained.delete(action);
      failure = explainFailure(cause);
    }
  }

  function fetchRows() {
    const actions = [...new Set([...listed, ...ofKind])].map(({ action }) => action);
    for (let from = 0; from < actions.length; from += MOST_IN_A_REQUEST) {
      untrack(() => fetchMissing(actions.slice(from, from + MOST_IN_A_REQUEST)));
    }
  }

  $effect(fetchRows);
</script>

{#snippet list(name: string, rows: Candidate[])}
  <ol>
    {#each rows as candidate (candidate.action)}
      {const action = $derived(candidate.action)}
      {const row = $derived(`${name} ${action}`)}
      <Option
        {study}
        {view}
        {candidate}
        best={candidates[0]}
        played={action === played}
        picked={action === picked}
        explained={explained.get(action) ?? null}
        open={row === opened}
        ontoggle={() => (opened = row === opened ? '' : row)}
      />
    {/each}
  </ol>
{/snippet}

<fieldset>
  <legend class="soft">{t('review.options.heading')}</legend>
  {@render list('listed', listed)}
  {#if long}
    <p class="soft">{t('review.options.by_kind', { count: candidates.length })}</p>
    <Kinds kinds={view.legal_actions.map(kindOf)} bind:kind />
    {#if kind}{@render list('kind', ofKind)}{/if}
  {:else if others.length && !all}
    <Button size="small" variant="quiet" onclick={() => (all = true)}>
      {t('review.options.more', { count: others.length })}
    </Button>
  {/if}
  {#if failure}
    <p class="cluster" role="alert">
      {failure}<Button size="small" onclick={fetchRows}>{t('common.retry')}</Button>
    </p>
  {/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 var(--space-2);
    font-size: var(--text-sm);
  }

  p {
    font-size: var(--text-sm);
  }

  fieldset,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  ol {
    gap: var(--space-1);
    padding: 0;
    list-style: none;
  }
</style>
