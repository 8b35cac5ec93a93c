<!-- Who played a match and what each gained, side by side. -->
<script lang="ts">
  import { Points } from '$lib/ui';

  let { scores }: { scores: { name: string; points: number; marked: boolean }[] } = $props();
</script>

<span class="scores">
  {#each scores as { name, points, marked }, place (place)}
    <span class={['score', { marked }]}>
      <span class="name">{name}</span>
      <Points value={points} />
    </span>
  {/each}
</span>

<style>
  .scores {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: var(--space-1);
  }

  .score {
    display: flex;
    gap: var(--space-1);
    justify-content: space-between;
    padding: 2px var(--space-2);
    border-radius: var(--radius-sm);
  }

  .marked {
    background: var(--paper-dark);
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
