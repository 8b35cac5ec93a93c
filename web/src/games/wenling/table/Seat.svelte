<script lang="ts">
  import type { Clock, Player } from '$games/board';
  import type { WenlingSeat } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import type { Place } from '$table/places';
  import SeatPlate from '$table/SeatPlate.svelte';
  import type { Layout } from './layout';
  import { tileName } from '../pieces/names';
  import SeatInFull from './SeatInFull.svelte';
  import Zone from './Zone.svelte';

  interface Props {
    seat: number;
    place: Place;
    layout: Layout;
    player: Player;
    tiles: WenlingSeat;
    dealer: boolean;
    turn: boolean;
    clock: Clock | null;
  }

  let { seat, place, layout, tiles, dealer, ...plate }: Props = $props();

  const side = $derived(place === 'left' || place === 'right');
  const wind = $derived(`${tiles.wind + 1}z`);
  const role = $derived(dealer ? t('wenling.dealer') : tileName(wind));
</script>

<Zone area={layout.seats[place].plate}>
  <div class={[layout.shape, { side }]}>
    <SeatPlate
      {...plate}
      {seat}
      layout={side ? 'column' : 'row'}
      size={layout.sizes.portrait}
      count={place === 'bottom' ? undefined : tiles.tile_count}
      countLabel={t('wenling.tile_count', { count: tiles.tile_count })}
    >
      {#snippet crest()}
        <b class={{ dealer }} role="img" aria-label={role} title={role}>
          {t(dealer ? 'wenling.dealer_mark' : `wenling.winds.${wind}`)}
        </b>
      {/snippet}
    </SeatPlate>
  </div>
  <SeatInFull {seat} />
</Zone>

<style>
  div {
    width: 100%;
  }

  b {
    position: absolute;
    bottom: -0.2em;
    left: -0.85em;
    background: var(--jade-950);
    width: 1.35em;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--jade-300);
    font-size: var(--text);
    line-height: 1.35;
    text-align: center;
  }

  .dealer {
    background: var(--cinnabar);
    box-shadow: 0 0 0 1px var(--ivory);
  }

  /* On the wide table a plate may lie across the rim, so it brings its own ground. */
  .wide {
    width: auto;
    max-width: 100%;
    margin-right: auto;
    padding-right: 1em;
    border-radius: var(--portrait) var(--radius-lg) var(--radius-lg) var(--portrait);
    background: rgb(5 28 22 / 78%);
  }

  .wide b {
    left: -0.4em;
  }

  .wide.side {
    width: 100%;
    padding: 0.8em 0.3em 0.6em;
    border-radius: var(--radius-lg);
    box-shadow:
      inset 0 0 0 1px var(--plate-line),
      var(--shadow);
  }

  /* A small portrait must still show between its two badges. */
  div:not(.wide) > :global(.plate .count) {
    right: -0.85em;
    padding: 0;
  }

  .upright.side :global(.plate) {
    gap: 4px;
  }

  .upright :global(.words) {
    gap: 0;
  }
</style>
