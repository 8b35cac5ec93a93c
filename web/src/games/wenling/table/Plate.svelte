<script lang="ts">
  import type { Clock, Player } from '$games/board';
  import type { WenlingSeat } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import type { Place } from '$table/places';
  import SeatPlate from '$table/SeatPlate.svelte';
  import type { Layout } from '../layout';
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
  const wind = $derived(t(`wenling.winds.${tiles.wind + 1}z`));
</script>

<Zone area={layout.seats[place].plate}>
  <div class={{ side }}>
    <SeatPlate
      {...plate}
      {place}
      role={dealer ? t('wenling.dealer', { wind }) : wind}
      count={place === 'bottom' ? undefined : tiles.tile_count}
      countLabel={t('wenling.tile_count', { count: tiles.tile_count })}
      layout={side ? 'column' : 'row'}
      size={layout.sizes.portrait}
    />
  </div>
</Zone>

<style>
  div {
    width: 100%;
  }

  :global([data-shape='upright']) .side {
    align-self: flex-start;
  }
</style>
