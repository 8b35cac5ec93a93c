<!-- Makes its zone a button, which opens all of a seat's tiles at a size that anyone can read. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Expandable from '$table/Expandable.svelte';
  import Tile from '../pieces/Tile.svelte';
  import Meld from './Meld.svelte';
  import { getScene } from './scene';

  let { seat }: { seat: number } = $props();

  const scene = getScene();
  const { hand, drawn, tile_count: count, melds, aside, discards } = $derived(scene.seats[seat]);
</script>

{#snippet run(heading: string, tiles: readonly string[])}
  <section>
    <h3>{heading}</h3>
    <div class="tiles" data-overlaps>
      {#each tiles as tile, at (at)}<Tile {tile} wild={scene.wilds.includes(tile)} />{/each}
    </div>
  </section>
{/snippet}

<div class="target">
  <Expandable title={scene.names[seat]}>
    {#snippet details()}
      <div class="flow">
        {#if discards.length}{@render run(t('wenling.discards'), discards)}{/if}
        {#if melds.length}
          <section>
            <h3>{t('wenling.melds')}</h3>
            <div class="tiles melds">
              {#each melds as meld, index (index)}<Meld {meld} {seat} />{/each}
            </div>
          </section>
        {/if}
        {#if aside.length}{@render run(t('wenling.aside'), aside)}{/if}
        {@render run(t('wenling.tile_count', { count }), [
          ...(hand ?? []),
          ...(drawn ? [drawn] : []),
        ])}
      </div>
    {/snippet}
  </Expandable>
</div>

<style>
  .target {
    position: absolute;
    z-index: 2;
    width: max(100%, var(--tap));
    height: max(100%, var(--tap));
  }

  h3 {
    margin-bottom: var(--space-1);
    color: var(--text-soft);
    font-size: var(--text-sm);
  }

  .tiles {
    --tile: 36px;
    display: flex;
    flex-wrap: wrap;
    gap: 10px 1px;
  }

  .melds {
    column-gap: var(--space-3);
  }
</style>
