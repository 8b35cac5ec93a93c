<!-- Every total that a seat can have, for people who have already counted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import { LIMIT } from './tiles/holding';

  let { total = $bindable(), corner }: { total: number | null; corner: Snippet } = $props();

  const TOTALS = Array.from({ length: LIMIT / 10 + 1 }, (_, tens) => tens * 10);
</script>

<div class="totals" role="group" aria-label={t('scorer.modes.total')}>
  {#each TOTALS as value (value)}
    <button type="button" aria-pressed={value === total} onclick={() => (total = value)}>
      {value}
    </button>
  {/each}
  <div class="corner">{@render corner()}</div>
</div>

<style>
  .totals {
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 1fr));
    gap: 3px;
    height: calc(var(--key) * 23 / 3 + 15px); /* that of the tiles' keyboard */
  }

  button {
    border-radius: var(--radius-sm);
    background: var(--ivory);
    color: var(--ink);
    font-size: min(17px, 4vw);
    font-weight: 600;
  }

  [aria-pressed='true'] {
    background: var(--jade-600);
    box-shadow: inset 0 0 0 2px #fff;
    color: #fff;
  }

  .corner {
    display: grid;
    grid-column: span 3;
  }
</style>
