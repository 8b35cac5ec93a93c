<!-- The tiles entered for one seat. A tap takes a tile or a meld back. -->
<script lang="ts">
  import { tileName, tileNames } from '../../pieces/names';
  import Tile from '../../pieces/Tile.svelte';
  import { t } from '$lib/i18n';
  import { groupOf, sorted, type Holding } from './holding';

  interface Props {
    holding: Holding;
    wilds: readonly string[];
    /** The winning tile; null while its place is empty, and undefined if there is no such place. */
    winning?: string | null;
  }

  let { holding = $bindable(), wilds, winning = $bindable() }: Props = $props();

  const takeBack = (tiles: string[], tile: string) => tiles.splice(tiles.lastIndexOf(tile), 1);
</script>

{#snippet single(tile: string, onclick: () => void)}
  <button type="button" aria-label={t('scorer.remove', { tiles: tileName(tile) })} {onclick}>
    <Tile {tile} wild={wilds.includes(tile)} />
  </button>
{/snippet}

<div class="tray" role="group" aria-label={t('scorer.tray')}>
  <div class="row">
    {#each sorted(holding.hand, wilds) as tile, place (place)}
      {@render single(tile, () => takeBack(holding.hand, tile))}
    {/each}
    {#if winning !== undefined}
      <div class="winning">
        {#if winning}
          {@render single(winning, () => (winning = null))}
        {:else}
          <span class="place"></span>
        {/if}
        <small>{t('wenling.winning')}</small>
      </div>
    {/if}
  </div>
  <div class="row declared">
    {#each holding.melds as { shape, tile }, place (place)}
      {const tiles = $derived(groupOf(shape, tile))}
      <button
        type="button"
        class="meld"
        aria-label={t('scorer.remove', { tiles: tileNames(tiles) })}
        onclick={() => holding.melds.splice(place, 1)}
      >
        {#each tiles as shown, index (index)}
          <Tile tile={shape === 'concealed kong' && index % 3 === 0 ? null : shown} />
        {/each}
      </button>
    {/each}
    {#each sorted(holding.aside, []) as tile, place (place)}
      {@render single(tile, () => takeBack(holding.aside, tile))}
    {/each}
  </div>
</div>

<style>
  .tray {
    --tile: min((100vw - 80px) / 11.4, 36px, 7.6vh);
    display: grid;
    align-content: start;
    min-height: calc(var(--tile) * 3.3 + 14px);
    padding: var(--space-2) var(--space-2) 2px;
    border-radius: var(--radius);
    background: var(--jade-700);
    box-shadow: inset 0 1px 4px rgba(3, 20, 15, 0.5);
    --focus: #ffffff;
  }

  @media (min-height: 760px) {
    .tray {
      --tile: min((100vw - 80px) / 9.1, 40px);
    }
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1px;
  }

  button {
    display: flex;
    padding-bottom: calc(var(--tile) * 0.34);
  }

  .meld {
    margin-right: var(--space-2);
  }

  .winning {
    position: relative;
    margin-left: auto;
    padding: 0 0 0 var(--space-1);
  }

  .place {
    display: block;
    width: var(--tile);
    height: calc(var(--tile) * 4 / 3);
    margin-bottom: calc(var(--tile) * 0.34);
    border: 1.5px dashed var(--gold);
    border-radius: 4px;
  }

  small {
    position: absolute;
    right: 0;
    bottom: 0;
    left: var(--space-1);
    border-radius: 3px;
    background: var(--gold);
    color: var(--ink);
    font-size: var(--text-xs);
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
    pointer-events: none;
  }
</style>
