<!-- A seat's plate, with what Dou Dizhu adds: the landlord's cap, a rival's cards, and the bombs that are left. -->
<script lang="ts">
  import type { Clock, Player } from '$games/board';
  import type { DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';

  import Chip from '$table/Chip.svelte';
  import type { Place } from '$table/places';
  import SeatPlate from '$table/SeatPlate.svelte';
  import hat from '../pieces/art/hat.svg';
  import Backs from '../pieces/Backs.svelte';
  import { roleName } from '../pieces/names';

  interface Props {
    view: DoudizhuView;
    seat: number;
    player: Player;
    place: Place;
    clock: Clock | null;
    low: boolean;
    layout: 'row' | 'column';
    /** On a phone only the landlord's role is named, in short, and the facts keep to one line. */
    brief: boolean;
    size: number;
  }

  let { view, seat, place, brief, ...plate }: Props = $props();

  const { cards_left: count, bombs_left: bombs } = $derived(view.seats[seat]);
  const landlord = $derived(seat === view.landlord);
  const shortRole = $derived(landlord ? t('doudizhu_table.brief.landlord') : undefined);
  const rival = $derived(place !== 'bottom');
</script>

{#snippet backs()}<Backs {count} low={plate.low} />{/snippet}

<SeatPlate
  {...plate}
  {seat}
  {brief}
  count={rival ? undefined : count}
  pieces={rival ? backs : undefined}
  countLabel={t('doudizhu_table.cards_left', { count })}
  role={brief ? shortRole : roleName(seat, view.landlord)}
  gold={landlord}
  turn={view.turn === seat}
>
  {#snippet crest()}
    {#if landlord}<img src={hat} alt="" />{/if}
  {/snippet}
  {#if plate.low && rival && !brief}
    <Chip tone="cinnabar">{t('doudizhu_table.only', { count })}</Chip>
  {/if}
  {#if view.landlord !== null && !landlord}
    {const limit = $derived({ count: bombs ?? 'any' })}
    <span class="bombs" role="img" aria-label={t('doudizhu_table.bombs_left', limit)}>
      <svg viewBox="0 0 16 16">
        <circle cx="6.5" cy="10" r="5.5" />
        <path d="M9 6.5 11 4q1.5-2 3.5-1" />
      </svg>
      {t('doudizhu_table.bombs', limit)}
    </span>
  {/if}
</SeatPlate>

<style>
  img {
    position: absolute;
    top: -15%;
    left: -9%;
    width: 72%;
    transform: rotate(-22deg);
    animation: land 400ms var(--ease);
  }

  .bombs {
    display: flex;
    flex: none;
    gap: 0.15em;
    align-items: center;
    font-size: var(--chip-text);
    font-weight: 600;
    white-space: nowrap;
  }

  svg {
    width: 1em;
    height: 1em;
    fill: currentColor;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: translateY(-60%) scale(2);
    }
  }
</style>
