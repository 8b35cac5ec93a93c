<!-- One move and its worth. Opened, it says why it is not the best, and where it leaves the hand. -->
<script lang="ts">
  import type { AnyView } from '$games/board';
  import type { Study } from '$games/study';
  import type { Candidate, ExplainedOption } from '$lib/api/schema';
  import { signed, t } from '$lib/i18n';
  import { roughly } from './coaching.svelte';
  import Reasons from './Reasons.svelte';

  const ESTIMATE_ONLY = [{ code: 'review.facts.on_average', arguments: {} }];

  interface Props {
    study: Study;
    view: AnyView;
    candidate: Candidate;
    best: Candidate;
    played: boolean;
    picked: boolean;
    explained: ExplainedOption | null;
    open: boolean;
    ontoggle: () => void;
  }

  let { study, view, candidate, best, played, picked, explained, open, ontoggle }: Props = $props();

  const { action, expected, close } = $derived(candidate);
  const first = $derived(action === best.action);
  const behind = $derived(roughly(best.expected - expected));
</script>

<li class={{ first, open, faulted: !close && (played || picked) }}>
  <button type="button" aria-expanded={open} onclick={ontoggle}>
    <span class="move">
      <study.Move {view} {action} brief />
      <small class="notes">
        <span class="marks">
          {#if close}<b class="good">{t(`review.options.${first ? 'best' : 'close'}`)}</b>{/if}
          {#if played}<b>{t('review.played')}</b>{/if}
          {#if picked}<b>{t('review.options.picked')}</b>{/if}
        </span>
        <span class="soft">{explained ? study.summarise(explained.outlook) : '…'}</span>
      </small>
    </span>
    <span class="worth">
      <b>{signed(roughly(expected))}</b>
      {#if !first}<small class="soft">{t('review.options.behind', { points: behind })}</small>{/if}
    </span>
  </button>
  {#if open && explained}
    <div class="why">
      {#if close && !first}<p>{t('review.options.too_close')}</p>{/if}
      {#if explained.reasons.length || !close}
        <Reasons reasons={explained.reasons.length ? explained.reasons : ESTIMATE_ONLY} />
      {/if}
      <study.Outlook {view} {action} outlook={explained.outlook} />
    </div>
  {/if}
</li>

<style>
  li {
    border-radius: var(--radius);
    background: var(--paper-light);
    box-shadow: inset 0 0 0 1px var(--paper-line);
  }

  .first {
    background: var(--jade-100);
    box-shadow: inset 0 0 0 1.5px var(--jade-500);
  }

  .faulted {
    box-shadow: inset 0 0 0 1.5px var(--cinnabar);
  }

  button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    min-height: 56px;
    padding: 6px 10px;
    border-radius: inherit;
    text-align: start;
  }

  .move {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: var(--space-1) 10px;
    align-items: center;
    min-width: 0;
  }

  .notes {
    display: grid;
    flex: 1 1 6.5rem;
    line-height: 1.3;
    white-space: pre-line;
  }

  .marks {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
  }

  .faulted .marks {
    color: var(--cinnabar-dark);
  }

  .good {
    color: var(--jade-700);
  }

  .worth {
    display: grid;
    flex: none;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    text-align: end;
  }

  .why {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin: 0 10px;
    padding: var(--space-2) 0 10px;
    border-top: 1px solid var(--paper-line);
    font-size: var(--text-sm);
    line-height: 1.4;
  }

  .why:not(:has(*)) {
    display: none;
  }
</style>
