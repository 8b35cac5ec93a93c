<!-- The tiles that would win, each with its unseen copies and its worth. A tap opens them all. -->
<script lang="ts">
  import type { WaitAid } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Expandable from '$table/Expandable.svelte';
  import { tileName } from '../pieces/names';
  import { getScene } from '../table/scene';
  import Tile from '../pieces/Tile.svelte';

  /** In widths of a tile. */
  const [WAIT_WIDTH, HEADING_WIDTH, REST_WIDTH] = [2.7, 2, 1.2];

  interface Props {
    waits: readonly WaitAid[];
    /** In widths of a tile. */
    room: number;
  }

  let { waits, room }: Props = $props();

  const scene = getScene();

  const fitting = $derived(Math.floor((room - HEADING_WIDTH) / WAIT_WIDTH));
  const folds = $derived(waits.length > fitting);
  const best = $derived(
    [...waits].sort((a, b) => +(a.claimed === null) - +(b.claimed === null) || b.unseen - a.unseen),
  );
  const inRow = $derived(Math.max(0, Math.floor((room - HEADING_WIDTH - REST_WIDTH) / WAIT_WIDTH)));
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
  <Expandable title={t('wenling.advice.all_waits', { count: waits.length })}>
    {#if folds && !inRow}
      <p class="rest">{t('wenling.advice.waits')} {waits.length}</p>
    {:else}
      <p
        class="values heading"
        style:width="calc(var(--tile) * {HEADING_WIDTH})"
        aria-hidden="true"
      >
        <span>{t('wenling.advice.claimed')}</span>
        <span>{t('wenling.advice.drawn')}</span>
      </p>
      {@render list(folds ? best.slice(0, inRow) : waits)}
      {#if folds}<p class="rest">+{waits.length - inRow}</p>{/if}
    {/if}
    {#snippet details()}
      <p class="soft">{t('wenling.advice.waits_key')}</p>
      <div class="all">{@render list(waits)}</div>
    {/snippet}
  </Expandable>
</div>

<style>
  .waits,
  .wait,
  .all {
    display: flex;
    align-items: center;
  }

  .waits {
    position: relative;
    flex: 1;
    min-width: var(--tap);
    height: 100%;
  }

  .wait {
    position: relative;
    flex: none;
    gap: calc(var(--tile) * 0.33);
    margin-bottom: calc(var(--tile) * 0.15);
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
    margin-bottom: calc(var(--tile) * 0.15);
    color: var(--text-soft);
    text-align: center;
    font-weight: 400;
  }

  i {
    position: absolute;
    bottom: -0.35em;
    left: calc(var(--tile) * 1.25 - 1.15em);
    width: 1.15em;
    border-radius: 50%;
    background: var(--cinnabar);
    box-shadow: 0 0 0 1px var(--ivory);
    color: #ffffff;
    font-style: normal;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }

  .gone i {
    background: var(--ink-soft);
  }

  .rest {
    margin: 0 auto;
    font-weight: 700;
    text-decoration: underline;
  }

  .all {
    --tile: 32px;
    flex-wrap: wrap;
    row-gap: var(--space-4);
    margin-top: var(--space-3);
    line-height: 1.15;
  }
</style>
