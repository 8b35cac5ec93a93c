<script lang="ts">
  import type { Clock, Player } from '$games/board';
  import type { WenlingSeat } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import type { Place } from '$table/places';
  import SeatPlate from '$table/SeatPlate.svelte';
  import type { Layout } from '../layout';
  import { tileName } from '../names';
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
</script>

<Zone area={layout.seats[place].plate}>
  <div class={{ side }}>
    <SeatPlate
      {...plate}
      {place}
      count={place === 'bottom' ? undefined : tiles.tile_count}
      countLabel={t('wenling.tile_count', { count: tiles.tile_count })}
      layout={side ? 'column' : 'row'}
      size={layout.sizes.portrait}
    >
      {#snippet crest()}
        <b class="wind" role="img" aria-label={tileName(wind)}>{t(`wenling.winds.${wind}`)}</b>
        {#if dealer}
          <b class="dealer" role="img" aria-label={t('wenling.dealer')} title={t('wenling.dealer')}>
            {t('wenling.dealer_mark')}
          </b>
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
    top: -0.2em;
    width: 1.45em;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--jade-300);
    font-size: max(11px, var(--portrait) * 0.24);
    line-height: 1.45;
    text-align: center;
  }

  .wind {
    left: -0.5em;
    background: var(--jade-950);
  }

  .dealer {
    right: -0.5em;
    background: var(--cinnabar);
    box-shadow: 0 0 0 1px var(--ivory);
  }

  :global([data-shape='upright']) .side {
    align-self: flex-start;
  }
</style>
