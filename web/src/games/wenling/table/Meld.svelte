<script lang="ts">
  import type { WenlingMeld } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Tile from '../pieces/Tile.svelte';
  import { lay } from './melds';
  import { getScene } from './scene';

  let { meld, seat }: { meld: WenlingMeld; seat: number } = $props();

  const scene = getScene();
  const label = $derived.by(() => {
    const shape = t(`wenling.shapes.${meld.kind}`);
    if (meld.source === null) return shape;
    return t('wenling.meld_from', { meld: shape, name: scene.names[meld.source] });
  });
</script>

<div role="group" aria-label={label}>
  {#each lay(meld, seat) as { tile, sideways }, at (at)}
    <span><Tile {tile} {sideways} lit={!!tile && tile === scene.lit} /></span>
  {/each}
</div>

<style>
  div,
  span {
    display: flex;
    align-items: flex-end;
    min-width: 0;
  }

  /* In a narrow tray a kong's tiles overlap, and the last is whole. */
  span:last-child {
    flex: none;
  }
</style>
