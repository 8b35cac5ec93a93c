<!-- Expected score after each choice, and then the result. A stem shows what a mistake gave up. -->
<script lang="ts">
  import type { ReviewedMove } from '$lib/api/schema';
  import { signed, t } from '$lib/i18n';
  import { gridFor } from './scale';

  const HEIGHT = 220;
  const MARGIN = { left: 44, right: 18, top: 14, bottom: 28 };

  interface Props {
    choices: ReviewedMove[];
    /** The mistakes to number. */
    worst: ReviewedMove[];
    result: number;
    /** An index into the choices. */
    picked: number;
  }

  let { choices, worst, result, picked = $bindable() }: Props = $props();

  let width = $state(300);
  const values = $derived(choices.map(({ expected }) => expected ?? 0));
  const grid = $derived(gridFor([result, ...values, ...values.map((v, n) => v + choices[n].cost)]));
  const stride = $derived((width - MARGIN.left - MARGIN.right - 10) / choices.length);
  const x = (index: number) => MARGIN.left + 10 + index * stride;

  function y(points: number): number {
    const share = (points - grid[0]) / (grid[grid.length - 1] - grid[0]);
    return HEIGHT - MARGIN.bottom - share * (HEIGHT - MARGIN.top - MARGIN.bottom);
  }

  const last = $derived(choices.length - 1);
  const line = $derived(values.map((value, index) => `${x(index)},${y(value)}`).join(' '));
  const ending = $derived({ x: x(last + 1), y: y(result) });

  function pick(event: PointerEvent & { currentTarget: Element }) {
    if (!event.buttons) return;
    const across = event.clientX - event.currentTarget.getBoundingClientRect().left;
    picked = Math.max(0, Math.min(Math.round((across - x(0)) / stride), last));
  }
</script>

<div bind:clientWidth={width}>
  <svg
    height={HEIGHT}
    role="img"
    aria-label={t('review.course.chart')}
    onpointerdown={pick}
    onpointermove={pick}
  >
    {#each grid as points (points)}
      <path class={['grid', { zero: !points }]} d="M{MARGIN.left},{y(points)}H{width}" />
      <text x={MARGIN.left - 6} y={y(points) + 4} text-anchor="end">{signed(points)}</text>
    {/each}
    <text x={MARGIN.left} y={HEIGHT - 4}>{t('review.course.start')}</text>
    <text x={width} y={HEIGHT - 4} text-anchor="end">{t('review.result')}</text>

    <path class="cursor" d="M{x(picked)},{MARGIN.top - 8}V{HEIGHT - MARGIN.bottom + 8}" />
    <polygon points="{x(0)},{y(0)} {line} {x(last)},{y(0)}" />
    <polyline points={line} />
    <path class="luck" d="M{x(last)},{y(values[last])}L{ending.x},{ending.y}" />
    <path class={['result', { won: result > 0 }]} d="M{ending.x},{ending.y - 8}l8,8-8,8-8-8z" />

    {#each choices as choice, index (choice.number)}
      {const rank = $derived(worst.indexOf(choice) + 1)}
      <g class={{ mistake: choice.mistake }} transform="translate({x(index)} {y(values[index])})">
        {#if choice.mistake}
          <path d="M0,0V{y(choice.cost) - y(0)}m-5,0h10" />
        {/if}
        <circle r={rank ? 10 : index === picked || choice.mistake ? 5 : 3} />
        {#if rank}<text y="4.5" text-anchor="middle">{rank}</text>{/if}
      </g>
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
  }

  text {
    fill: var(--ink-soft);
    font-size: 12px;
  }

  .grid {
    stroke: var(--paper-dark);
  }

  .zero {
    stroke: #b3a27c;
  }

  .cursor {
    stroke: var(--paper-dark);
    stroke-width: 14;
    opacity: 0.8;
  }

  polygon {
    fill: var(--jade-500);
    opacity: 0.14;
  }

  polyline {
    stroke: var(--jade-600);
    stroke-width: 2.5;
  }

  .luck {
    stroke: var(--ink-soft);
    stroke-width: 1.5;
    stroke-dasharray: 1 5;
  }

  .result {
    fill: var(--ink-soft);
  }

  .won {
    fill: var(--gold);
    stroke: var(--gold-dark);
  }

  circle {
    fill: var(--jade-600);
    stroke: var(--paper);
  }

  .mistake circle {
    fill: var(--cinnabar);
  }

  .mistake path {
    stroke: var(--cinnabar);
    stroke-width: 2;
  }

  .mistake text {
    fill: #fff;
    font-size: 13px;
    font-weight: 700;
  }
</style>
