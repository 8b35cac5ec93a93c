<!-- A quick phrase, pointing at the portrait that holds it. -->
<script lang="ts">
  import { scale } from 'svelte/transition';
  import { paced } from './motion';
  import type { Place } from './places';

  let { text, place }: { text: string; place: Place } = $props();
</script>

<p class={place} data-floats transition:scale={{ start: 0.6, duration: paced(160) }}>{text}</p>

<style>
  p {
    position: absolute;
    z-index: 60;
    bottom: calc(100% + 10px);
    left: 0;
    width: max-content;
    max-width: 12em;
    padding: 0.45em 0.8em;
    border-radius: var(--radius);
    background: var(--paper-light);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: var(--text-sm);
    font-weight: 600;
    pointer-events: none;
  }

  p::after {
    content: '';
    position: absolute;
    bottom: -5px;
    left: calc(var(--portrait) / 2 - 6px);
    width: 12px;
    height: 12px;
    background: inherit;
    transform: rotate(45deg);
  }

  .right {
    right: 0;
    left: auto;
  }

  .right::after {
    right: calc(var(--portrait) / 2 - 6px);
    left: auto;
  }

  .top {
    top: calc(100% + 10px);
    bottom: auto;
  }

  .top::after {
    top: -5px;
  }
</style>
