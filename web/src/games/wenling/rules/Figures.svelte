<script lang="ts">
  import { spell } from '../pieces/names';
  import Tile from '../pieces/Tile.svelte';

  /** Spaces part the groups of tiles, and a group that starts with `*` is of wilds. */
  let { figures }: { figures: { pieces: string; caption: string }[] } = $props();
</script>

<div class="figures felt">
  {#each figures as { pieces, caption } (caption)}
    <figure>
      <div class="groups">
        {#each pieces.split(' ') as group (group)}
          <span>
            {#each spell(group) as tile, index (index)}
              <Tile {tile} wild={group.startsWith('*')} />
            {/each}
          </span>
        {/each}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  {/each}
</div>

<style>
  .figures {
    --tile: min(2.2rem, 7.4vw);
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-5);
    justify-content: center;
    padding: var(--space-4) var(--space-3) var(--space-3);
    border-radius: var(--radius);
  }

  .groups {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) 6px;
    justify-content: center;
  }

  span {
    display: flex;
  }

  figcaption {
    margin-top: var(--space-3);
    color: var(--on-felt-soft);
    font-size: var(--text-sm);
    text-align: center;
  }
</style>
