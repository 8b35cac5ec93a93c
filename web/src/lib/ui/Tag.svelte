<!-- A word or two of status, on paper. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { tone, children }: { tone?: 'jade' | 'gold'; children: Snippet } = $props();
</script>

<span class={tone}>{@render children()}</span>

<style>
  span {
    display: inline-block;
    padding: 0.1em 0.6em;
    border-radius: var(--radius-pill);
    background: var(--paper-dark);
    color: var(--ink);
    font-size: var(--text-xs);
    font-weight: 500;
  }

  .jade {
    background: var(--jade-600);
    color: #fff;
  }

  .gold {
    background: var(--gold-light);
  }
</style>
