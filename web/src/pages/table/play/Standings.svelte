<!-- The match so far: the players in order, and then each hand's scores. -->
<script lang="ts">
  import type { Room } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Points, ScoreTable, Tag } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';
  import { playersOf } from '../seating';

  let { room, seat }: { room: Room; seat: number | null } = $props();

  const players = $derived(playersOf(room).map((player, seat) => ({ ...player, seat })));
  const ranked = $derived([...players].sort((a, b) => b.total - a.total));
  const rankOf = (total: number) => 1 + players.filter((other) => other.total > total).length;
</script>

<div class="side-by-side">
  <ol>
    {#each ranked as player (player.seat)}
      {const rank = $derived(rankOf(player.total))}
      <li class={{ leads: rank === 1 && player.total > 0 }}>
        <span class="rank">{rank}</span>
        <span class="portrait"><Avatar name={player.name} seat={player.seat} /></span>
        <span class="name">
          {player.name}
          {#if player.seat === seat}<Tag tone="jade">{t('common.you')}</Tag>{/if}
          {#if player.bot}<Tag>{t('common.bot')}</Tag>{/if}
        </span>
        <span class="total"><Points value={player.total} /></span>
      </li>
    {/each}
  </ol>
  {#if room.results.length}
    <ScoreTable>
      <thead>
        <tr>
          <th scope="col" class="narrow">{t('table.standings.hand')}</th>
          {#each players as { name, seat } (seat)}
            <th scope="col" class="player">
              <span class="portrait"><Avatar {name} {seat} /></span>{name}
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each room.results as { id, scores }, index (index)}
          <tr>
            <th scope="row">
              {#if id}
                <a href="/replay/{id}" title={t('history.replay')}>{index + 1}</a>
              {:else}
                {index + 1}
              {/if}
            </th>
            {#each scores as score, each (each)}<td><Points value={score} /></td>{/each}
          </tr>
        {/each}
      </tbody>
    </ScoreTable>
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
    font-size: min(var(--text-md), 3.7vw);
  }

  a {
    display: block;
  }
</style>
