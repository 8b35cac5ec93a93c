<script lang="ts">
  import { t } from '$lib/i18n';
  import { spell } from '../pieces/names';
  import Tile from '../pieces/Tile.svelte';
  import type { Figure } from './outline';

  let { section, figures }: { section: string; figures: Figure[] } = $props();
</script>

<div class="figures felt">
  {#each figures as { name, tiles } (name)}
    <figure>
      <div class="groups">
        {#each tiles.split(' ') as group (group)}
          <span>
            {#each spell(group) as tile, index (index)}
              <Tile {tile} wild={group.startsWith('*')} />
            {/each}
          </span>
        {/each}
      </div>
      <figcaption>{t(`wenling_rules.${section}.figures.${name}`)}</figcaption>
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
