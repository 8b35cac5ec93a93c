<!-- Nothing to show yet: says so, and offers the next step. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  let { text, children }: { text: string; children?: Snippet } = $props();
</script>

<div class="empty">
  <span class="soft"><Icon name="tea" size="44px" /></span>
  <p>{text}</p>
  {@render children?.()}
</div>

<style>
  .empty {
    display: grid;
    gap: var(--space-3);
    justify-items: center;
    padding: var(--space-4) 0;
    text-align: center;
  }

  p {
    max-width: 26rem;
  }
</style>
