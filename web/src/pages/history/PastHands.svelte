<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import type { PastHand } from '$lib/api/schema';
  import { nameOf } from '$lib/hall/players';
  import { t } from '$lib/i18n';
  import { Awaited, Button, Points, Tag } from '$lib/ui';

  const PAGE = 20;

  let { game }: { game: string } = $props();

  let hands = $state.raw<PastHand[]>([]);
  let more = $state(false);

  async function loadOlder() {
    const known = hands;
    const query = { game, limit: PAGE, before: known[known.length - 1]?.finished_at };
    const older = await ask(api.GET('/api/me/hands', { params: { query } }));
    hands = [...known, ...older];
    more = older.length === PAGE;
  }

  const newest = loadOlder();

  function company({ players, seat }: PastHand): string {
    return players
      .map(nameOf)
      .filter((_, each) => each !== seat)
      .join(t('common.comma'));
  }
</script>

<Awaited promise={newest}>
  <ul>
    {#each hands as hand (`${hand.id} ${hand.seat}`)}
      <li>
        <span class="points"><Points value={hand.scores[hand.seat]} /></span>
        <div class="about">
          <p>{company(hand)}</p>
          <small class="soft">
            {t('history.when', { time: new Date(hand.finished_at * 1000) })} ·
            {t('room.stake.of', { stake: hand.stake })}
            {#if hand.ranked}<Tag>{t('history.ranked')}</Tag>{/if}
          </small>
        </div>
        <div class="links">
          <Button size="small" href="/replay/{hand.id}">{t('history.replay')}</Button>
          <Button size="small" href="/review/{hand.id}">{t('history.review')}</Button>
        </div>
      </li>
    {/each}
  </ul>
  {#if more}
    <Button onclick={() => loadOlder().catch(toastFailure)}>{t('history.older')}</Button>
  {/if}
</Awaited>

<style>
  ul {
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    padding: var(--space-3) 0;
    border-top: 1px solid var(--line);
  }

  .points {
    min-width: 3em;
    font-size: var(--text-lg);
  }

  .about {
    flex: 1 1 8rem;
    min-width: 0;
    line-height: 1.35;
  }

  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .links {
    display: flex;
    gap: var(--space-1);
    margin-left: auto;
  }
</style>
