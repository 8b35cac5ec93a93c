<!-- A hand face up, in the groups of its best reading, each wild drawn as what it stood for. -->
<script lang="ts">
  import type { WenlingBillTile, WenlingSeatBill } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Tile from '../pieces/Tile.svelte';

  let { account }: { account: WenlingSeatBill } = $props();
</script>

{#snippet shown(tiles: readonly WenlingBillTile[])}
  {#each tiles as { tile, stands_for, wild, winning }, index (index)}
    {#if winning}
      <span class="winning" data-overlaps>
        <Tile tile={stands_for ?? tile} {wild} /><b>{t('wenling.winning')}</b>
      </span>
    {:else}
      <Tile tile={stands_for ?? tile} {wild} />
    {/if}
  {/each}
{/snippet}

<div class="open">
  {#each account.groups as { shape, tiles }, index (index)}
    <span role="group" aria-label={t(`wenling.shapes.${shape}`)}>{@render shown(tiles)}</span>
  {/each}
  {#if account.loose.length}<span>{@render shown(account.loose)}</span>{/if}
  {#if account.aside.length}
    <span class="aside" role="group" aria-label={t('wenling.aside')}>
      {#each account.aside as tile, index (index)}<Tile {tile} />{/each}
    </span>
  {/if}
</div>

<style>
  .open,
  .open > span {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-end;
  }

  .open {
    gap: 0.75rem 6px;
    padding: 6px 0 0.75rem;
  }

  .open:empty {
    padding: 0;
  }

  .aside {
    --tile: 1.2rem;
    margin-left: var(--space-1);
  }

  .winning {
    position: relative;
    z-index: 1;
    display: flex;
    border-radius: 4px;
    box-shadow: 0 0 0 2px var(--cinnabar);
  }

  b {
    position: absolute;
    top: 100%;
    left: 50%;
    padding: 0 3px;
    border-radius: 3px;
    background: var(--cinnabar);
    color: #ffffff;
    font-size: var(--text-xs);
    line-height: 1.1;
    transform: translate(-50%, -3px);
  }
</style>
