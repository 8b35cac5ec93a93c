<script lang="ts">
  import Bubble from './Bubble.svelte';
  import type { Talk } from './talk.svelte';

  let { talk }: { talk: Talk } = $props();
</script>

<div aria-live="polite">
  {#each talk.open ? [] : talk.fresh as line (line)}
    <Bubble {line} oncut={() => (talk.unread ||= !line.ours)} />
  {/each}
</div>
