<!-- The start of a hand: both throws, the stacks counted off, and the wall opened at the break. -->
<script lang="ts">
  import type { WallBreak } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { placeOf, PLACES } from '$table/places';
  import type { Area } from './layout';
  import Dice from './Dice.svelte';
  import Zone from './Zone.svelte';

  const STACKS_A_WALL = 18;
  const STACKS_DEALT = 33;
  const [SECOND_THROW_MS, COUNT_MS, BREAK_MS] = [450, 900, 1500];

  interface Props {
    wallBreak: WallBreak;
    bottom: number;
    area: Area;
  }

  let { wallBreak, bottom, area }: Props = $props();

  const { dice, seat, stacks } = $derived(wallBreak);
  const side = $derived(Math.min(area.right - area.left, area.bottom - area.top));

  /** Where the stack lies that is so many on, clockwise, from the right end of the broken wall. */
  function spot(count: number): string {
    const place = PLACES.indexOf(placeOf(seat, bottom)) - Math.floor(count / STACKS_A_WALL);
    return `rotate(${-90 * place}) translate(${72 - 9 * (count % STACKS_A_WALL)} 84)`;
  }

  const delay = (count: number) =>
    count < stacks ? COUNT_MS + (count * 500) / stacks : BREAK_MS + (count - stacks) * 22;
</script>

<Zone {area} tile={side}>
  <svg viewBox="-100 -100 200 200" aria-hidden="true">
    {#each { length: STACKS_A_WALL * PLACES.length }, count (count)}
      <g
        transform={spot(count)}
        class={{ counted: count < stacks, dealt: count >= stacks && count < stacks + STACKS_DEALT }}
        style:animation-delay="{delay(count)}ms"
      >
        <rect class="face" y="3" width="9" height="11.5" rx="1.3" />
        <rect width="9" height="11.5" rx="1.3" />
      </g>
    {/each}
    <g transform={spot(stacks)} class="break" style:animation-delay="{BREAK_MS}ms">
      <path d="M9 -1L4 -9H14Z" />
    </g>
  </svg>
  <div class="throws">
    <Dice values={dice[0]} delay={0} />
    <Dice values={dice[1]} delay={SECOND_THROW_MS} />
    <p style:animation-delay="{COUNT_MS}ms">{t('wenling.break', { stacks })}</p>
  </div>
</Zone>

<style>
  svg {
    width: var(--tile);
    height: var(--tile);
    fill: #3aad80;
    stroke: rgb(6 48 32 / 70%);
    stroke-width: 0.4;
  }

  .face {
    fill: #ebe3c9;
  }

  .counted {
    animation: count 120ms forwards;
  }

  .dealt {
    animation: deal 160ms forwards;
  }

  .break {
    fill: #f0562f;
    stroke: var(--ivory);
    stroke-width: 0.8;
    animation: appear 160ms backwards;
  }

  .throws {
    --die: calc(var(--tile) * 0.125);
    position: absolute;
    display: grid;
    gap: 0.9em;
    justify-items: center;
    max-width: calc(var(--tile) * 0.72);
    font-size: max(var(--text), var(--tile) * 0.042);
    font-weight: 600;
    text-align: center;
  }

  p {
    animation: appear 160ms backwards;
  }

  @keyframes count {
    to {
      fill: #9be3c3;
    }
  }

  @keyframes deal {
    to {
      opacity: 0.12;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
