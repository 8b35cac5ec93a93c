<!--
  The ring around the portrait of the seat to act. With a clock, it runs down in small steps.
  Nothing here moves without end: a page that is always drawing shows each tap a frame later.
-->
<script lang="ts">
  import type { Clock } from '$games/board';
  import { t } from '$lib/i18n';

  const TICK_MS = 250;
  const URGENT_SECONDS = 5;

  let { clock }: { clock: Clock | null } = $props();

  let now = $state(performance.now());
  $effect(() => {
    if (!clock) return;
    now = performance.now();
    const timer = setInterval(() => (now = performance.now()), TICK_MS);
    return () => clearInterval(timer);
  });

  const left = $derived(clock ? Math.max(0, clock.deadline - now) : 0);
  const share = $derived(clock ? Math.min(1, left / clock.duration) : 1);
  const seconds = $derived(Math.ceil(left / 1000));
  const urgent = $derived(clock !== null && seconds <= URGENT_SECONDS);
</script>

<span class="glow"></span>
<svg viewBox="0 0 40 40" class={{ urgent }} aria-hidden="true">
  <circle class="track" cx="20" cy="20" r="18.4" />
  <circle cx="20" cy="20" r="18.4" pathLength="1" style:stroke-dashoffset={share - 1} />
</svg>
{#if clock}
  <b role="timer" class={{ urgent }} aria-label={t('seat.seconds', { seconds })}>{seconds}</b>
{/if}

<style>
  .glow {
    position: absolute;
    inset: -4px;
    border-radius: 50%;
    box-shadow: 0 0 16px 5px rgba(190, 255, 222, 0.65);
    animation: kindle var(--travel) var(--ease);
  }

  svg {
    position: absolute;
    top: -5px;
    left: -5px;
    width: calc(100% + 10px);
    height: calc(100% + 10px);
    transform: rotate(-90deg);
  }

  circle {
    fill: none;
    stroke: #d9ffea;
    stroke-width: 3.2;
    stroke-dasharray: 1;
  }

  svg.urgent circle:not(.track) {
    stroke: var(--on-felt-warning);
  }

  .track {
    stroke: var(--jade-950);
    stroke-dasharray: none;
  }

  b {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: rgba(7, 35, 28, 0.72);
    font-size: max(var(--text-xs), var(--portrait) * 0.44);
    font-variant-numeric: tabular-nums;
  }

  b.urgent {
    background: var(--cinnabar);
  }

  @keyframes kindle {
    from {
      opacity: 0;
    }
  }
</style>
