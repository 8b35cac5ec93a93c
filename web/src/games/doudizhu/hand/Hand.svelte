<!-- The bottom seat's cards. With a selection they are buttons, to tap or to sweep across. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { enterHand, focusHand, tableHasKeys } from '$table/focus.svelte';
  import { afterPaint, travel } from '$table/motion';
  import { roving } from '$table/roving';
  import { sound } from '$table/sound';
  import { claimTouches } from '$table/touch';
  import Card from '../pieces/Card.svelte';
  import { BACK, rankOf, type Held } from '../pieces/cards';
  import { fan, stack, type Room } from '../table/fit';
  import type { Selection } from './selection.svelte';
  import { Sweep } from './sweep';
  import { cardName, cardsName } from '../pieces/names';

  const DEALT = 25;
  /** Cards that nobody can read are drawn smaller. */
  const BACKS = 0.65;
  const DEAL_GAP_MS = 24;
  /** Degrees for each pixel of bend. */
  const TILT = 0.2;
  /** How far a card in a column reaches under the next, in pixels. */
  const UNDERLAP = 6;
  const RANK_KEYS: Record<string, string> = { 0: 'T', 1: 'T' };

  interface Props {
    groups: Held[][];
    room: Room;
    stacked: boolean;
    /** How far the ends of a full fan droop. */
    bend: number;
    /** The cards of its shown sets. */
    shown: readonly string[];
    /** What newly held cards come from, if they should be seen to come. */
    arrival: 'deal' | 'kitty' | null;
    selection: Selection | null;
    /** Whether it is the player's turn to pick cards. */
    choosing: boolean;
  }

  let { groups, room, stacked, bend, shown, arrival, selection, choosing }: Props = $props();

  let element: HTMLElement;
  let lastKey = '';

  const cards = $derived(groups.flat());
  const faces = $derived(cards.map(({ card }) => card).filter((card) => card !== BACK));
  const columns = $derived(stacked && faces.length === cards.length);
  const layout = $derived.by(() => {
    const counts = groups.map((group) => group.length);
    if (columns) return stack(counts, room);
    return fan(cards.length, faces.length ? room : { ...room, height: room.height * BACKS }, DEALT);
  });
  const sweep = $derived(selection && new Sweep(selection, () => ({ cards, slots: layout.slots })));

  /** A raised card would hide the one behind it in a column, so there the whole column rises. */
  const lifted = $derived(
    groups.flatMap((group) =>
      group.map((held) => (columns ? group : [held]).some((one) => selection?.has(one))),
    ),
  );

  /** On whole pixels, where a card is sharp. */
  function placing(x: number, y: number): string {
    const away = (x + layout.size / 2 - layout.width / 2) / (room.width / 2);
    const [left, top] = [x, y + bend * away ** 2].map(Math.round);
    return `translate(${left}px, ${top}px) rotate(${bend * away * TILT}deg)`;
  }

  const journey = (index: number) => ({
    when: arrival !== null,
    from: { x: layout.width / 2 - layout.slots[index].x, y: -layout.height * 1.5 },
    delay: arrival === 'deal' ? index * DEAL_GAP_MS : 0,
    duration: arrival === 'deal' ? 260 : 480,
    scale: 0.5,
  });

  function type({ key, ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent) {
    const endsTen = lastKey + key === '10';
    lastKey = key;
    if (!selection || ctrlKey || metaKey || altKey || defaultPrevented || !tableHasKeys()) return;
    const rank = RANK_KEYS[key] ?? key.toUpperCase();
    if (key === 'Escape') selection.set([]);
    else if (!endsTen && faces.some((card) => rankOf(card) === rank)) {
      selection.cycle(rank);
      enterHand(element);
    }
  }

  function press(event: PointerEvent, index: number) {
    if (sweep?.start(event, index)) afterPaint(() => sound('select'));
  }
</script>

<svelte:window
  onkeydown={type}
  onpointerdown={() => (lastKey = '')}
  onpointermove={(event) => sweep?.move(event)}
  onpointerup={(event) => sweep?.end(event)}
  onpointercancel={(event) => sweep?.end(event)}
/>

<!-- It moves by a transform as it shrinks: a change of size would lay the table out in every frame. -->
<div class="room" style:height="{layout.height + bend}px">
  <div
    bind:this={element}
    class={['hand', { columns, sent: selection?.sent }]}
    role={selection ? 'group' : 'img'}
    aria-label={selection
      ? t('doudizhu_table.hand')
      : cardsName(faces) || t('doudizhu_table.hidden')}
    style:font-size="{layout.size}px"
    style:width="{layout.width}px"
    style:height="{layout.height + bend}px"
    style:transform="translate({-Math.round(layout.width / 2)}px, {-Math.round(
      layout.height + bend,
    )}px)"
    data-overlaps
    data-repeatable
    {@attach roving}
    {@attach focusHand(() => choosing)}
  >
    {#each cards as held, index (held.id)}
      {const { x, y, width, height, whole } = $derived(layout.slots[index])}
      {const set = $derived(shown.includes(held.card))}
      <!-- Derived for each card, so that a tap touches only the cards that it changes. -->
      {const up = $derived(lifted[index])}
      {const chosen = $derived(selection?.has(held))}
      <div
        class={['slot', { set, lifted: up, chosen }]}
        style:transform={placing(x, y)}
        style:--cut-height={layout.foot ? `${Math.min(layout.foot, height + UNDERLAP)}px` : null}
        style:--cut-width={columns && width < layout.size ? `${width}px` : null}
        in:travel|global={journey(index)}
      >
        {#if selection}
          {const name = $derived(cardName(held.card))}
          <button
            type="button"
            aria-label={set ? t('doudizhu_table.in_set', { name }) : name}
            aria-pressed={chosen}
            data-card={held.card}
            style:width="{width}px"
            style:height="{height}px"
            onpointerdown={(event) => press(event, index)}
            onclick={(event) => sweep?.click(event, held)}
            {@attach claimTouches()}
          >
            <Card card={held.card} covered={!whole} />
          </button>
        {:else}
          <Card card={held.card} covered={!whole} />
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .room {
    position: relative;
    contain: size layout;
  }

  .hand {
    position: absolute;
    top: 100%;
    left: 50%;
    touch-action: none;
    transition: transform var(--travel) var(--ease);
  }

  .slot {
    position: absolute;
    width: 0;
    height: 0;
    transform-origin: 0.5em 0;
    transition: transform var(--travel) var(--ease);
  }

  /* A button is only the part of its card that shows, and the card spills out of it. */
  button {
    display: flex;
    align-items: flex-start;
    border-radius: 0.075em;
    outline: none;
    touch-action: none;
  }

  /* Under a finger a card is up in the very next frame. */
  @media (hover: hover) {
    button {
      transition: transform 90ms ease-out;
    }
  }

  .columns :global(.card) {
    overflow: hidden;
  }

  /* On a layer of its own, a card rises without repainting those that lie on it. */
  @media (hover: none) {
    button {
      will-change: transform;
    }
  }

  .lifted button {
    transform: translateY(calc(var(--lift) * -1));
  }

  /* Played cards set out at once, and the server's answer takes them the rest of the way. */
  .sent .chosen button {
    opacity: 0.6;
    transform: translateY(calc(var(--lift) * -1 - 0.4em));
  }

  .set {
    --face: linear-gradient(var(--gold-light), #fbeec8 60%);
  }

  .chosen {
    --face: linear-gradient(#cfeedd, #f2faf0 70%);
    --rim: 0 0 0 1px var(--jade-600);
  }

  .columns .chosen {
    --face: #8fdcb6;
    --rim: inset 0 0 0 1px var(--jade-700), inset 0 0 0 2.5px #fff;
  }

  button:focus-visible {
    --rim: inset 0 0 0 3px var(--indigo), 0 0 0 2px var(--focus);
  }
</style>
