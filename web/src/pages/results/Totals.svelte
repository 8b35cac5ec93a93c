<!-- One game's totals over a period. A long list opens with its top, and the reader's own line. -->
<script lang="ts">
  import type { GameResults } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button, Icon, Panel, Points, Tag } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';
  import { rankOf, wordCounts, wordName } from './wording';

  const AT_FIRST = 20;

  let { game }: { game: GameResults } = $props();

  let all = $state(false);

  const shown = $derived(
    game.lines.filter((line, place) => all || place < AT_FIRST || line.user_id === session.me.id),
  );
</script>

<Panel title="{t(`common.games.${game.game}`)} · {t('results.hands', { count: game.hands })}">
  <ol data-totals>
    {#each shown as line, place (place)}
      <li class={{ best: line.big_winner }}>
        <span class="rank soft">{rankOf(line, game.lines)}</span>
        <span class="face">
          {#if line.level}<Icon name="bot" size="24px" />{:else}<Avatar
              name={line.name}
              face={line.face}
            />{/if}
        </span>
        <span class="who">
          <b class="name">{wordName(line)}</b>
          {#if line.user_id === session.me.id}<Tag tone="jade">{t('common.you')}</Tag>{/if}
          {#if line.big_winner}<Tag tone="gold">{t('results.big_winner')}</Tag>{/if}
        </span>
        <span class="points"><Points value={line.points} /></span>
        <small class="soft">
          {#each wordCounts(line) as count (count)}<span>{count}</span>{/each}
        </small>
      </li>
    {/each}
  </ol>
  {#if shown.length < game.lines.length}
    <Button onclick={() => (all = true)}>
      {t('results.everyone', { count: game.lines.length })}
    </Button>
  {/if}
</Panel>

<style>
  ol {
    padding: 0;
  }

  li {
    display: grid;
    grid-template:
      'rank face who points' 'rank face counts counts' / minmax(1em, auto) 36px minmax(0, 1fr)
      auto;
    gap: 0 var(--space-2);
    align-items: center;
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }

  .rank {
    grid-area: rank;
    text-align: center;
  }

  .face {
    display: grid;
    grid-area: face;
    place-items: center;
    height: 36px;
    overflow: hidden;
    border-radius: 50%;
    background: var(--paper-dark);
  }

  .best .face {
    box-shadow: 0 0 0 3px var(--gold);
  }

  .who {
    overflow-wrap: anywhere;
  }

  .points {
    font-size: var(--text-lg);
  }

  small {
    display: flex;
    flex-wrap: wrap;
    grid-area: counts;
    gap: 0 var(--space-3);
  }
</style>
