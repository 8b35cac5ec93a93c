<!-- Every total that a seat can have, for people who have already counted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';

  /** As many as leave room for the corner in six rows. */
  const MOST_KEYS = 51;

  interface Props {
    total: number | null;
    limit: number;
    corner: Snippet;
  }

  let { total = $bindable(), limit, corner }: Props = $props();

  const totals = $derived(Array.from({ length: limit / 10 + 1 }, (_, tens) => tens * 10));
</script>

<div
  class={['totals', { long: totals.length > MOST_KEYS }]}
  role="group"
  aria-label={t('scorer.modes.total')}
>
  <div class="keys">
    {#each totals as value (value)}
      <button type="button" aria-pressed={value === total} onclick={() => (total = value)}>
        {value}
      </button>
    {/each}
  </div>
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
    grid-column: -4 / -1;
  }

  .keys {
    display: contents;
  }

  .long {
    grid-template-rows: minmax(0, 1fr) auto;
  }

  .long .keys {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    grid-auto-rows: 40px;
    gap: 3px;
    overflow-y: auto;
  }
</style>
