<script lang="ts">
  import type { Clock, Player } from '$games/board';
  import type { WenlingSeat } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import type { Place } from '$table/places';
  import SeatPlate from '$table/SeatPlate.svelte';
  import type { Layout } from './layout';
  import { tileName } from '../pieces/names';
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

  let { place, layout, tiles, dealer, ...plate }: Props = $props();

  const side = $derived(place === 'left' || place === 'right');
  const wind = $derived(`${tiles.wind + 1}z`);
  const role = $derived(dealer ? t('wenling.dealer') : tileName(wind));
</script>

<Zone area={layout.seats[place].plate}>
  <div class={[layout.shape, { side }]}>
    <SeatPlate {...plate} layout={side ? 'column' : 'row'} size={layout.sizes.portrait}>
      {#snippet crest()}
        <b class={{ dealer }} role="img" aria-label={role} title={role}>
          {t(dealer ? 'wenling.dealer_mark' : `wenling.winds.${wind}`)}
        </b>
        {#if place !== 'bottom'}
          {const count = $derived(tiles.tile_count)}
          <span class="count" role="img" aria-label={t('wenling.tile_count', { count })}>
            {count}
          </span>
        {/if}
      {/snippet}
    </SeatPlate>
  </div>
</Zone>

<style>
  div {
    width: 100%;
  }

  b {
    position: absolute;
    bottom: -0.2em;
    left: -0.4em;
    background: var(--jade-950);
    width: 1.45em;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--jade-300);
    font-size: max(11px, var(--portrait) * 0.24);
    line-height: 1.45;
    text-align: center;
  }

  .dealer {
    background: var(--cinnabar);
    box-shadow: 0 0 0 1px var(--ivory);
  }

  .count {
    position: absolute;
    right: -0.7em;
    bottom: -0.2em;
    padding: 0 0.4em;
    border-radius: var(--radius-pill);
    background: var(--jade-950);
    font-size: max(10px, var(--portrait) * 0.19);
    white-space: nowrap;
  }

  .count::before {
    content: '';
    display: inline-block;
    width: 0.6em;
    height: 0.8em;
    margin-right: 0.2em;
    border-radius: 0.12em;
    background: linear-gradient(var(--ivory) 25%, #4cbd90 25%);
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

  .wide.side {
    width: 100%;
    padding: 0.8em 0.3em 0.6em;
    border-radius: var(--radius-lg);
    box-shadow:
      inset 0 0 0 1px var(--plate-line),
      var(--shadow);
  }

  .upright.side {
    align-self: flex-start;
  }
</style>
