<!-- The coach's account of one seat: how its prospects ran, and its costliest moves. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Study } from '$games/study';
  import { rewriteAddress } from '$lib/history';
  import { t } from '$lib/i18n';
  import { askFirst, Coaching } from '$lib/replay/coaching.svelte';
  import type { FinishedHand } from '$lib/replay/hand';
  import SeatChoice from '$lib/replay/SeatChoice.svelte';
  import { Button, Empty, Page, Panel, Switch } from '$lib/ui';
  import DecisionDialog from './DecisionDialog.svelte';
  import Timeline from './Timeline.svelte';
  import Mistake from './Mistake.svelte';
  import Summary from './Summary.svelte';

  const SHOWN = 3;

  let { hand, study }: { hand: FinishedHand; study: Study } = $props();

  const query = new URLSearchParams(location.search);
  let seat = $state(untrack(() => hand).seatFrom(query));
  /** The number of the move whose options are open, or 0. */
  let opened = $state(Number(query.get('move')) || 0);
  const onopen = (number: number) => (opened = number);
  const coaching = new Coaching(
    () => hand,
    () => seat,
  );
  const { moves, choices, mistakes, progress, failure } = $derived(coaching);
  const agreed = $derived(choices.filter(({ action, preferred }) => action === preferred).length);
  const verdict = $derived(
    agreed < choices.length ? 'undecided' : choices.length ? 'flawless' : 'no_choices',
  );
  const worst = $derived(mistakes.slice(0, SHOWN));

  $effect(() => rewriteAddress(`?seat=${seat}${opened ? `&move=${opened}` : ''}`));
</script>

<Page title={t('review.title')} wide>
  {#snippet actions()}
    <Button size="small" icon="replay" href={hand.address({ move: 1, seat, coach: true })}>
      {t('replay.title')}
    </Button>
  {/snippet}
  <SeatChoice {hand} hideLabel bind:value={seat} />
  {#if failure}
    <Panel>
      <Empty text={failure}>
        <Button onclick={coaching.retry}>{t('common.retry')}</Button>
      </Empty>
    </Panel>
  {:else if !moves}
    <Panel>
      <Empty text={t('review.progress', { share: progress })}>
        <div
          class="progress"
          role="progressbar"
          aria-label={t('review.title')}
          aria-valuenow={Math.round(100 * progress)}
        >
          <div style:width="{100 * progress}%"></div>
        </div>
      </Empty>
    </Panel>
  {:else}
    <div class="side-by-side">
      <Panel title={t('review.course.title')}>
        <Summary score={hand.scores[seat]} choices={choices.length} {agreed} {mistakes} />
        {#if choices.length}
          {#key choices}<Timeline {hand} {study} {choices} {worst} {onopen} />{/key}
        {/if}
        <Switch
          label={t('review.ask.switch')}
          hint={t('review.ask.hint')}
          bind:checked={askFirst.value}
        />
        <small class="soft">{t('review.method')}</small>
      </Panel>
      <div class="flow">
        {#each worst as move, place (move.number)}
          <Mistake {hand} {study} {move} rank={place + 1} {onopen} />
        {:else}
          <Panel>
            <Empty text={t(`review.${verdict}`, { count: choices.length - agreed })} />
          </Panel>
        {/each}
        {#if hand.replay.seat === seat}
          <Button icon="list" href="/progress/match/{hand.id}">{t('progress.match.open')}</Button>
          <Button icon="rise" href="/progress?game={hand.record.game}">
            {t('progress.title')}
          </Button>
        {/if}
      </div>
    </div>
    <DecisionDialog {hand} {study} {choices} bind:number={opened} />
  {/if}
</Page>

<style>
  .progress {
    width: min(18rem, 100%);
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--paper-dark);
  }

  .progress div {
    height: 100%;
    background: var(--jade-600);
    transition: width 250ms linear;
  }
</style>
