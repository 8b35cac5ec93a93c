<!-- Tiles in notation, in groups that spaces part. -->
<script lang="ts">
  import { spell } from '../pieces/names';
  import Row from '../study/Row.svelte';

  let { pieces }: { pieces: string } = $props();
</script>

<div class="cluster">
  {#each pieces.split(' ') as group (group)}<Row tiles={spell(group)} wilds={[]} />{/each}
</div>
