<!-- Every kind of tile, a suit to a row. Those that cannot be added are greyed out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Tile from '../../pieces/Tile.svelte';
  import { t } from '$lib/i18n';
  import { TILES } from './holding';

  interface Props {
    onpick: (tile: string) => void;
    allows?: (tile: string) => boolean;
    wilds?: readonly string[];
    chosen?: string | null;
    /** Fills the room left after the honours. */
    corner?: Snippet;
  }

  let { onpick, allows = () => true, wilds = [], chosen, corner }: Props = $props();

  const ROWS = [...'mpsfz'].map((suit) => TILES.filter((tile) => tile.endsWith(suit)));
</script>

<div class="keyboard" role="group" aria-label={t('scorer.keyboard')} data-repeatable>
  {#each ROWS as row (row)}
    {#each row as tile (tile)}
      <button
        type="button"
        class={{ first: tile === row[0] }}
        disabled={!allows(tile)}
        onclick={() => onpick(tile)}
      >
        <Tile {tile} wild={wilds.includes(tile)} lit={tile === chosen} />
      </button>
    {/each}
  {/each}
  <div class="corner">{@render corner?.()}</div>
</div>

<style>
  .keyboard {
    --tile: var(--key);
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 1fr));
  }

  button {
    display: flex;
    justify-content: center;
    padding: 1px 0 calc(var(--key) * 0.2 + 2px);
    border-radius: var(--radius-sm);
    outline-offset: -1px;
  }

  .first {
    grid-column: 1;
  }

  button:active:not(:disabled) {
    filter: brightness(0.8);
  }

  button:disabled {
    opacity: 0.36;
    filter: grayscale(1);
  }

  .corner {
    display: grid;
    grid-column: span 2;
    padding: 1px 2px 4px;
  }

  .corner > :global(.button) {
    padding: 0;
  }
</style>
