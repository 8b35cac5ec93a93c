<script lang="ts">
  import Following from '../Following.svelte';
  import Board from './Board.svelte';

  let { id }: { id: string } = $props();
</script>

<Following {id}>
  {#snippet children(feed)}<Board {feed} />{/snippet}
</Following>
