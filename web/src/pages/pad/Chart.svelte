<!-- The running totals, hand by hand. -->
<script lang="ts">
  import type { PadHand } from '$lib/api/schema';
  import { signed, t } from '$lib/i18n';
  import { LINES } from './lines';

  const HEIGHT = 160;
  const EDGE = 10;
  const FOOT = 26;
  const SIGN_WIDTH = 8;
  const MOST_MARKS = 8;

  let { hands }: { hands: readonly PadHand[] } = $props();

  let width = $state(300);

  const rows = $derived([LINES.map(() => 0), ...hands.map(({ totals }) => totals)]);
  const high = $derived(Math.max(...rows.flat()));
  const low = $derived(Math.min(...rows.flat()));
  const levels = $derived(high ? [high, 0, low] : [0]);
  const left = $derived(
    Math.max(...levels.map((level) => signed(level).length)) * SIGN_WIDTH + EDGE,
  );
  const stride = $derived(Math.ceil(hands.length / MOST_MARKS));

  const x = (hand: number) => left + (hand / hands.length) * (width - left - EDGE);
  const y = (total: number) =>
    EDGE + (high ? (high - total) / (high - low) : 0.5) * (HEIGHT - EDGE - FOOT);
</script>

<div bind:clientWidth={width}>
  <svg {width} height={HEIGHT} role="img" aria-label={t('pad.chart', { count: hands.length })}>
    {#each levels as level (level)}
      <path class={['level', { zero: !level }]} d="M{left} {y(level)}H{width - EDGE}" />
      <text x={left - 6} y={y(level) + 4} text-anchor="end">{signed(level)}</text>
    {/each}
    {#each rows.keys() as hand (hand)}
      {#if hand && hand % stride === 0}
        <text x={x(hand)} y={HEIGHT - 4} text-anchor="middle">{hand}</text>
      {/if}
    {/each}
    {#each LINES as { colour, dashes }, seat (seat)}
      <polyline
        points={rows.map((totals, hand) => `${x(hand)},${y(totals[seat])}`).join(' ')}
        stroke-dasharray={dashes}
        style:stroke={colour}
      />
      <circle cx={x(hands.length)} cy={y(rows[hands.length][seat])} r="4" style:fill={colour} />
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
    max-width: 100%;
  }

  .level {
    stroke: var(--paper-dark);
  }

  .zero {
    stroke: var(--line);
    stroke-width: 1.5;
  }

  text {
    fill: var(--text-soft);
    font-size: 13px;
  }

  polyline {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
</style>
