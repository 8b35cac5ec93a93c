<!-- The strip under the hand, for the bottom seat's plate and its tools. -->
<script lang="ts">
  import type { Shape } from '$table/places';
  import type { Snippet } from 'svelte';

  let { shape, children }: { shape: Shape; children: Snippet } = $props();
</script>

<div class={['rail', shape]}>{@render children()}</div>

<style>
  .rail {
    display: grid;
    grid-area: rail;
    grid-template: 'me aids buttons' 44px / minmax(150px, 1fr) minmax(0, auto) minmax(
        max-content,
        1fr
      );
    gap: 0 var(--margin);
    align-items: center;
    margin: 0 calc(var(--margin) * -1);
    padding: 2px calc(var(--margin) + 4px);
    background: var(--jade-950) linear-gradient(var(--jade-900), var(--jade-950));
    box-shadow:
      0 -1px 0 var(--plate-line),
      0 -2px 8px rgba(3, 20, 15, 0.4);
  }

  .wide {
    grid-template-rows: calc(var(--own-portrait) + 16px);
  }

  .upright {
    grid-template: 'aids aids aids' 'me stakes buttons' 44px / minmax(0, 1fr) auto auto;
    padding: 2px 4px 2px 8px;
  }
</style>
