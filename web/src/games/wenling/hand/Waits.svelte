<!-- The tiles that would win, each with its unseen copies and what it would be worth. -->
<script lang="ts">
  import type { WaitAid } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { tileName } from '../pieces/names';
  import { getScene } from '../table/scene';
  import Tile from '../pieces/Tile.svelte';

  /** The width of a wait, and of the heading, in widths of a tile. */
  const [WAIT_WIDTH, HEADING_WIDTH] = [2.45, 1.7];

  interface Props {
    waits: readonly WaitAid[];
    /** In widths of a tile. */
    room: number;
  }

  let { waits, room }: Props = $props();

  const scene = getScene();
  let unfolded = $state(false);

  const fitting = $derived(Math.max(1, Math.floor((room - HEADING_WIDTH) / WAIT_WIDTH)));
  const folds = $derived(waits.length > fitting);
  const best = $derived(
    [...waits].sort((a, b) => +(a.claimed === null) - +(b.claimed === null) || b.unseen - a.unseen),
  );
  const inRow = $derived(Math.max(0, Math.floor((room - HEADING_WIDTH - 1.4) / WAIT_WIDTH)));
</script>

{#snippet list(shown: readonly WaitAid[])}
  {#each shown as { tile, unseen, claimed, drawn } (tile)}
    {const wild = $derived(scene.wilds.includes(tile))}
    <span
      class={['wait', { gone: !unseen }]}
      style:width="calc(var(--tile) * {WAIT_WIDTH})"
      role="img"
      data-overlaps
      aria-label={t('wenling.advice.wait', {
        tile: tileName(tile, wild),
        unseen,
        claimed: claimed ?? 0,
        drawn,
      })}
    >
      <Tile {tile} {wild} />
      <i>{unseen}</i>
      <span class="values"><span>{claimed ?? '–'}</span><span>{drawn}</span></span>
    </span>
  {/each}
{/snippet}

<div class="waits" role="group" aria-label={t('wenling.advice.waits')}>
  <span class="values heading" style:width="calc(var(--tile) * {HEADING_WIDTH})" aria-hidden="true">
    <span>{t('wenling.advice.claimed')}</span>
    <span>{t('wenling.advice.drawn')}</span>
  </span>
  {@render list(folds ? best.slice(0, inRow) : waits)}
  {#if folds}
    <button type="button" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
      +{waits.length - inRow}
      <span class="visually-hidden">{t('wenling.advice.all_waits', { count: waits.length })}</span>
    </button>
    {#if unfolded}<div class="all" data-floats>{@render list(waits)}</div>{/if}
  {/if}
</div>

<style>
  .waits,
  .wait,
  .all {
    display: flex;
    align-items: center;
  }

  .waits {
    height: 100%;
    font-size: calc(var(--tile) * 0.48);
  }

  .wait {
    position: relative;
    flex: none;
    gap: 0.55em;
    margin-bottom: 0.3em;
  }

  .gone .values {
    text-decoration: line-through;
  }

  .values {
    display: grid;
    flex: none;
    gap: 0.15em;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .heading {
    margin-bottom: 0.3em;
    color: var(--text-soft);
    font-size: 0.95em;
    font-weight: 400;
  }

  i {
    position: absolute;
    bottom: -0.45em;
    left: calc(var(--tile) - 0.95em);
    width: 1.3em;
    border-radius: 50%;
    background: var(--cinnabar);
    box-shadow: 0 0 0 1px var(--ivory);
    color: #ffffff;
    font-size: 0.9em;
    font-style: normal;
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
  }

  .gone i {
    background: var(--ink-soft);
  }

  button {
    width: calc(var(--tile) * 1.4);
    height: 100%;
    font-size: 1.15em;
    font-weight: 700;
    text-decoration: underline;
  }

  .all {
    position: absolute;
    z-index: 20;
    bottom: calc(100% + 4px);
    left: 0;
    flex-wrap: wrap;
    gap: 0.6em 0;
    width: max-content;
    max-width: calc(var(--tile) * 15.8);
    padding: 0.8em 0 0.8em 0.8em;
    border-radius: var(--radius);
    background: var(--jade-950);
    box-shadow: var(--shadow-lg);
    color: var(--on-felt);
  }
</style>
