<!-- The table's edge: a rim of rosewood, and shade beyond it. On a phone only its far side shows. -->
<script lang="ts">
  import type { Shape } from '$table/places';

  let { shape }: { shape: Shape } = $props();
</script>

<div class={shape}></div>

<style>
  div {
    --rim: 1px;
    z-index: -1;
    background: radial-gradient(closest-side, rgba(120, 210, 165, 0.18), rgba(120, 210, 165, 0.05));
    box-shadow:
      inset 0 6px 28px rgba(3, 20, 15, 0.55),
      0 0 0 calc(var(--rim) * 2) #24130a,
      0 0 0 calc(var(--rim) * 4) #94603a,
      0 0 0 calc(var(--rim) * 14) #5f3720,
      0 0 0 calc(var(--rim) * 17) #45260f,
      0 0 24px calc(var(--rim) * 18) rgba(0, 0, 0, 0.55),
      0 0 0 100vmax rgba(3, 18, 14, 0.45);
  }

  .wide {
    grid-area: top / left-seat / rail / right-seat;
    margin: -14px 18px -30px;
    border-radius: 280px 280px 0 0;
  }

  .short {
    --rim: 0.6px;
    grid-area: head / left-seat / rail / right-seat;
    margin: 34px -20px -30px;
    border-radius: 34% 34% 0 0 / 60% 60% 0 0;
  }

  .upright {
    --rim: 0.7px;
    grid-area: left-seat / left-seat / rail / right-seat;
    margin: calc(var(--portrait) * 0.6) -80px 0;
    border-radius: 50% 50% 0 0 / calc(var(--arc) * 8 + 40px) calc(var(--arc) * 8 + 40px) 0 0;
  }
</style>
