<!-- The lines woven into the felt around the discards, with a key pattern in each corner. -->
<script lang="ts">
  import type { Area } from './layout';
  import Zone from './Zone.svelte';

  let { area }: { area: Area } = $props();
</script>

<Zone {area}>
  <div>
    {#each ['north-west', 'north-east', 'south-east', 'south-west'] as corner (corner)}
      <svg class={corner} viewBox="0 0 32 32" aria-hidden="true">
        <path d="M32 5H17V23H5V17H23V5M5 32V23M11 11V5H5V11Z" />
      </svg>
    {/each}
  </div>
</Zone>

<style>
  div {
    position: absolute;
    inset: 0;
    border: 1px solid rgb(169 208 189 / 16%);
    border-radius: 6px;
    background: radial-gradient(closest-side, rgb(120 220 175 / 13%), rgb(120 220 175 / 2%));
  }

  svg {
    position: absolute;
    width: calc(var(--portrait) * 0.7);
    fill: none;
    stroke: rgb(169 208 189 / 20%);
    stroke-width: 1.3;
  }

  .north-west {
    top: 0;
    left: 0;
  }

  .north-east {
    top: 0;
    right: 0;
    transform: scaleX(-1);
  }

  .south-east {
    right: 0;
    bottom: 0;
    transform: scale(-1);
  }

  .south-west {
    bottom: 0;
    left: 0;
    transform: scaleY(-1);
  }
</style>
