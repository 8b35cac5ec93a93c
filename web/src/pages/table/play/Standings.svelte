<!-- The match so far: everyone who has played in it, in order, and then each hand's scores. -->
<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import type { HandResult, RoomFrame } from '$lib/api/schema';
  import { nameOf } from '$lib/hall/players';
  import { t } from '$lib/i18n';
  import { inHall } from '$lib/root';
  import { Button, Points, ScoreTable, Tag } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';

  let { place }: { place: RoomFrame } = $props();

  const { room } = $derived(place);
  const begun = $derived(room.entrants.length > 0);
  const seated = $derived(
    room.seats.flatMap((each, seat) => (each ? [{ ...each, seat, hands: 0 }] : [])),
  );
  const players = $derived(
    (begun ? room.entrants : seated).map((each, index) => ({
      ...each,
      index,
      name: nameOf(each, each.seat),
      ours: begun ? place.entrants.includes(index) : each.seat === place.seat,
    })),
  );
  const ranked = $derived([...players].sort((a, b) => b.total - a.total));
  const rankOf = (total: number) => 1 + players.filter((other) => other.total > total).length;

  /** The room holds only the latest results of a long match. */
  let loaded = $state.raw<HandResult[]>([]);
  const results = $derived([
    ...loaded.filter(({ number }) => number < room.results[0]?.number),
    ...room.results,
  ]);
  const played = $derived(results[results.length - 1]?.number ?? 0);

  function loadEarlier() {
    const params = { path: { id: room.id }, query: { before: results[0].number } };
    ask(api.GET('/api/tables/{id}/results', { params })).then(
      (earlier) => (loaded = [...earlier, ...results]),
      toastFailure,
    );
  }
</script>

<div class="side-by-side">
  <ol>
    {#each ranked as player (player.index)}
      {const rank = $derived(rankOf(player.total))}
      <li class={{ leads: rank === 1 && player.total > 0 }}>
        <span class="rank">{rank}</span>
        <span class="portrait">
          <Avatar name={player.name} face={player.face} seat={player.seat} />
        </span>
        <span class="name">
          <bdi>{player.name}</bdi>
          {#if player.ours}<Tag tone="jade">{t('common.you')}</Tag>{/if}
          {#if player.bot}<Tag>{t('common.bot')}</Tag>{/if}
          {#if player.hands < played}
            <Tag>{t('table.standings.played', { hands: player.hands })}</Tag>
          {/if}
        </span>
        <span class="total"><Points value={player.total} /></span>
      </li>
    {/each}
  </ol>
  {#if results.length}
    <div class="hands">
      {#if results[0].number > 1}
        <Button size="small" variant="quiet" onclick={loadEarlier}>
          {t('table.standings.earlier')}
        </Button>
      {/if}
      <div style:min-width="{players.length * 3}em">
        <ScoreTable>
          <thead>
            <tr>
              <th scope="col" class="narrow">{t('table.standings.hand')}</th>
              {#each players as { name, face, seat, index } (index)}
                <th scope="col" class="player">
                  <span class="portrait"><Avatar {name} {face} {seat} /></span>{name}
                </th>
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each results as result (result.number)}
              <tr>
                <th scope="row">
                  {#if result.id}
                    <a href={inHall(`/replay/${result.id}`)} title={t('history.replay')}>
                      {result.number}
                    </a>
                  {:else}
                    {result.number}
                  {/if}
                </th>
                {#each players as { index } (index)}
                  {const scores = $derived(
                    result.scores.filter((_, seat) => result.players[seat] === index),
                  )}
                  <td>
                    {#if scores.length}<Points value={scores.reduce((a, b) => a + b)} />{/if}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </ScoreTable>
      </div>
    </div>
  {/if}
</div>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 0;
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: 6px var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-light);
  }

  .leads {
    border-color: var(--gold);
    background: linear-gradient(100deg, var(--gold-light), var(--paper-light) 70%);
  }

  .rank {
    font: 700 var(--text-xl) / 1 var(--font-display);
  }

  .portrait {
    flex: none;
    width: 44px;
    height: 44px;
  }

  .name {
    flex: 1;
    min-width: 0;
    font-weight: 600;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .total {
    font-size: min(var(--text-xl), 5.5vw);
  }

  .hands {
    overflow-x: auto;
  }

  .player {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .player .portrait {
    display: block;
    width: 28px;
    height: 28px;
    margin: 0 auto 2px;
  }

  td {
    font-size: clamp(var(--text-xs), 3.7vw, var(--text-md));
  }

  /* Four columns of six figures must fit the smallest phone, in large text too. */
  @media (max-width: 380px) {
    td {
      letter-spacing: -0.06em;
    }

    th.narrow[scope] {
      width: 2.6em;
    }
  }

  a {
    display: block;
  }
</style>
