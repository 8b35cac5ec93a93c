<!-- A rival's hand: a fan of backs that thins as it is played, under its count. As wide as its parent. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import back from './art/back.svg';

  const STEP_DEGREES = 6.5;

  let { count, low }: { count: number; low: boolean } = $props();

  /** The last few are drawn one for one. More than a dozen would be all edges. */
  const leaves = $derived(Math.min(count, 4 + Math.ceil(count / 4)));
</script>

<span class="backs" role="img" aria-label={t('doudizhu_table.cards_left', { count })}>
  <svg viewBox="-32 -4 64 52">
    {#each { length: leaves }, index (index)}
      <g transform="rotate({(index - (leaves - 1) / 2) * STEP_DEGREES} 0 44)">
        <rect x="-12.5" width="25" height="35" rx="2.5" />
        {#if index === leaves - 1}<image href={back} x="-12.5" width="25" height="35" />{/if}
      </g>
    {/each}
  </svg>
  <b class={{ low }}>{count}</b>
</span>

<style>
  .backs {
    position: relative;
    display: block;
  }

  svg {
    display: block;
    overflow: visible;
  }

  rect {
    fill: #a5352a;
    stroke: var(--ivory);
    stroke-width: 1.1;
  }

  b {
    position: absolute;
    bottom: 0;
    left: 50%;
    min-width: 1.6em;
    padding: 0 0.2em;
    border-radius: 0.3em;
    background: var(--ivory);
    box-shadow: var(--shadow-piece);
    color: var(--ink);
    font-size: max(var(--text-sm), var(--portrait) * 0.28);
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    text-align: center;
    transform: translateX(-50%);
  }

  .low {
    background: var(--cinnabar);
    box-shadow: 0 0 0 1.5px var(--ivory);
    color: #fff;
    animation: alarm 0.5s ease-in-out 6 alternate;
  }

  @keyframes alarm {
    to {
      transform: translateX(-50%) scale(1.3);
    }
  }
</style>
