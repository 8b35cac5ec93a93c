<script lang="ts">
  import type { Study } from '$games/study';
  import type { ReviewedMove } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Advice from '$lib/replay/Advice.svelte';
  import { askFirst } from '$lib/replay/coaching.svelte';
  import Decision from '$lib/replay/Decision.svelte';
  import type { FinishedHand } from '$lib/replay/hand';
  import { Button, Panel } from '$lib/ui';

  interface Props {
    hand: FinishedHand;
    study: Study;
    move: ReviewedMove;
    /** 1 for the costliest. */
    rank: number;
    onopen: (number: number) => void;
  }

  let { hand, study, move, rank, onopen }: Props = $props();

  const bookmark = $derived({ move: move.number, seat: move.seat, coach: true });
</script>

<Panel>
  <h2>
    <span class="rank" aria-hidden="true">{rank}</span>
    {t('review.ranks.heading', { rank })}
    <small class="soft">{t('review.move', { number: move.number })}</small>
  </h2>
  {#if askFirst.value}<Decision {hand} {study} {move} />{:else}<Advice {hand} {study} {move} />{/if}
  <div class="ways">
    {#if !askFirst.value}<Button icon="list" onclick={() => onopen(move.number)}>
        {t('review.options.open')}
      </Button>{/if}
    {#if move.habit && hand.replay.seat !== null && !askFirst.value}
      <Button icon="book" href="/lessons/{hand.record.game}/{move.habit}">
        {t('progress.lessons.open')}
      </Button>
    {/if}
    <Button icon="replay" href={hand.address(bookmark)}>{t('review.replay_from')}</Button>
    <Button variant={rank === 1 ? 'primary' : 'secondary'} onclick={() => hand.tryAgain(bookmark)}>
      {t('replay.try_again')}
    </Button>
  </div>
</Panel>

<style>
  h2 {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font: 700 var(--text-lg) / 1.2 var(--font-display);
  }

  .rank {
    flex: none;
    width: 1.625rem;
    border-radius: 50%;
    background: var(--cinnabar);
    color: #fff;
    font: 700 var(--text-sm) / 1.625rem var(--font);
    text-align: center;
  }

  small {
    flex: none;
    margin-left: auto;
    font: var(--text-sm) var(--font);
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .ways > :global(*) {
    flex: 1 1 auto;
  }
</style>
