<!-- The middle of the felt: the kitty until it is taken, and then the play to beat. -->
<script lang="ts">
  import type { Player } from '$games/board';
  import type { DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Avatar from '$table/Avatar.svelte';
  import type { Journey } from '$table/motion';
  import Card from '../pieces/Card.svelte';
  import { BACK } from '../pieces/cards';
  import { playName } from '../pieces/names';
  import { leadOf } from './lead';
  import Pile from './Pile.svelte';

  const TILTS = [-17.5, -12.5, -7.5, -2.5, 2.5, 7.5, 12.5, 17.5];

  interface Props {
    view: DoudizhuView;
    players: Player[];
    size: number;
    /** Where a card of this seat's came from, if it has just been played. */
    origin: (seat: number, index: number) => Journey['from'];
  }

  let { view, players, size, origin }: Props = $props();

  const bidding = $derived(view.phase === 'bidding');
  const lead = $derived(leadOf(view));
  const serial = $derived(view.history.filter(({ cards }) => cards.length).length);
</script>

<div
  class={['centre', { woven: !lead && !bidding }]}
  style:--card="{size}px"
  role="group"
  aria-label={t('doudizhu_table.centre')}
>
  <Pile
    cards={lead?.cards ?? []}
    {size}
    {serial}
    journey={(index) => ({ from: lead && origin(lead.seat, index), delay: index * 6, scale: 0.6 })}
  >
    {#if lead}
      {const { name, face } = $derived(players[lead.seat])}
      <p class={{ landlord: lead.seat === view.landlord }}>
        <span class="face"><Avatar {name} {face} seat={lead.seat} /></span>
        <bdi>{name}</bdi>
        <b>{playName(lead)}</b>
      </p>
    {/if}
  </Pile>
  {#if bidding}
    <div class="kitty" role="img" aria-label={t('doudizhu_table.kitty')}>
      {#each TILTS as tilt (tilt)}
        <span style:transform="rotate({tilt}deg)"><Card card={BACK} /></span>
      {/each}
    </div>
  {/if}
</div>

<style>
  .centre {
    --pile-across: center;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .centre > :global(*) {
    grid-area: 1 / 1;
  }

  .woven {
    background: url('../pieces/art/weave.svg') center / auto min(100%, var(--card)) no-repeat;
  }

  .kitty {
    display: grid;
    place-content: center;
    font-size: calc(var(--card) * 0.68);
  }

  .kitty span {
    grid-area: 1 / 1;
    transform-origin: 50% 250%;
  }

  p {
    position: absolute;
    top: 100%;
    left: 50%;
    display: var(--caption, flex);
    gap: 0.35em;
    align-items: center;
    padding: 2px 0.7em 2px 2px;
    border-radius: var(--radius-pill);
    background: var(--jade-950);
    box-shadow: 0 0 0 1px var(--jade-300);
    font-size: var(--chip-text);
    white-space: nowrap;
    transform: translate(-50%, -55%);
  }

  .landlord {
    box-shadow: 0 0 0 1.5px var(--gold);
  }

  .face {
    width: 1.35em;
    height: 1.35em;
  }

  bdi {
    max-width: 5em;
    overflow: hidden;
    color: var(--on-felt-soft);
    text-overflow: ellipsis;
  }
</style>
