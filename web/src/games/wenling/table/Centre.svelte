<!-- The middle of the table: the indicator, whose turn it is, and how many tiles are live. -->
<script lang="ts">
  import type { WenlingView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Chip from '$table/Chip.svelte';
  import { placeOf, PLACES } from '$table/places';
  import type { Layout } from './layout';
  import { tileNames } from '../pieces/names';
  import Tile from '../pieces/Tile.svelte';
  import Compass from './Compass.svelte';
  import { getScene } from './scene';
  import Zone from './Zone.svelte';

  /** The warning comes with the last draw before a discard becomes dangerous. */
  const WARNING_FROM = 16;

  interface Props {
    view: WenlingView;
    bottom: number;
    turn: number | null;
    layout: Layout;
  }

  let { view, bottom, turn, layout }: Props = $props();

  const scene = getScene();
  const { shape, centre, scale } = $derived(layout);
  const height = $derived(centre.bottom - centre.top);
  const dial = $derived(
    shape === 'upright' ? Math.min(80 * scale, height - 76 * scale) : height * 0.92,
  );
  const low = $derived(view.live <= WARNING_FROM);
</script>

<Zone area={centre}>
  <div class={['centre', shape]} style:--dial="{dial}px">
    <div class="wild" role="group" title={t('wenling.wilds_are', { tiles: tileNames(view.wilds) })}>
      <Tile tile={view.indicator} lit={view.indicator === scene.lit} />
      <p>
        <b>{t('wenling.indicator')}</b>
        {#if view.nao}<Chip tone="cinnabar" title={t('wenling.nao_means')}>
            {t('wenling.nao')}
          </Chip>{/if}
      </p>
    </div>
    <Compass
      wind={view.seats[bottom].wind}
      turn={turn === null ? null : PLACES.indexOf(placeOf(turn, bottom))}
    />
    <div class={['live', { low }]}>
      <p><span>{t('wenling.live')}</span> <b>{view.live}</b></p>
      {#if low && view.rules.pay_for_all}
        <Chip tone={view.late ? 'cinnabar' : 'paper'} title={t('wenling.late_means')}>
          {t(view.late ? 'wenling.late' : 'wenling.late_soon')}
        </Chip>
      {/if}
    </div>
  </div>
</Zone>

<style>
  .centre {
    --tile: calc(25px * var(--scale));
    --chip-text: calc(11px * var(--scale));
    display: flex;
    align-items: center;
    width: 100%;
    height: 86%;
    border-radius: calc(14px * var(--scale));
    background: linear-gradient(#0d352b, var(--jade-950));
    box-shadow:
      inset 0 0 0 1px rgb(169 208 189 / 28%),
      0 1px 0 rgb(169 208 189 / 20%),
      var(--shadow);
    font-size: calc(var(--text-xs) * var(--scale));
    white-space: nowrap;
  }

  .wild,
  .live,
  p {
    display: flex;
    gap: 0.15em 0.5em;
    align-items: center;
    justify-content: center;
  }

  .wild,
  .live {
    flex: 1 1 0;
    min-width: 0;
  }

  .wild {
    padding-bottom: calc(var(--tile) * 0.15);
  }

  .wild p,
  .live {
    flex-direction: column;
  }

  .wild b {
    color: var(--gold-light);
  }

  .live p {
    gap: 0.3em;
    align-items: baseline;
    line-height: 1;
  }

  .live span {
    color: var(--on-felt-soft);
  }

  .live b {
    font-size: calc(20px * var(--scale));
    font-variant-numeric: tabular-nums;
  }

  .low b {
    color: var(--on-felt-warning);
  }

  .wide {
    --tile: calc(50px * var(--scale));
    --chip-text: calc(var(--text-sm) * var(--scale));
    height: 76%;
    border-radius: calc(22px * var(--scale));
    font-size: calc(var(--text-md) * var(--scale));
  }

  .wide .live {
    gap: 0.4em;
  }

  .wide .live b {
    font-size: calc(40px * var(--scale));
  }

  .upright {
    --tile: calc(23px * var(--scale));
    flex-direction: column;
    height: 100%;
    max-height: calc(176px * var(--scale));
  }
</style>
