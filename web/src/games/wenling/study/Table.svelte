<!-- The tiles in view, from which the unseen ones are counted. -->
<script lang="ts">
  import { seatsAround } from '$games/study';
  import type { WenlingView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Row from './Row.svelte';

  const FACE_DOWN = [null, null, null, null];

  let { view }: { view: WenlingView } = $props();

  /** On a phone they would push the options out of sight. */
  const open = matchMedia('(min-width: 700px)').matches;
  const { wilds } = $derived(view);
</script>

<dt>{t('review.tiles.wilds')}</dt>
<dd class="cluster">
  <Row tiles={wilds} {wilds} small />
  <small class="soft">{t('review.tiles.live', { live: view.live })}</small>
</dd>
<dt class="visually-hidden">{t('review.tiles.table')}</dt>
<dd class="whole">
  <details {open}>
    <summary>{t('review.tiles.table')}</summary>
    {#each seatsAround(view) as seat, offset (seat)}
      {const { discards, melds } = $derived(view.seats[seat])}
      <div class="seat">
        <small class="soft">{t('review.seats', { offset })}</small>
        <div>
          <Row tiles={discards} {wilds} small />
          {#if offset && melds.length}
            <div class="cluster melds">
              <small class="soft">{t('review.melds')}</small>
              {#each melds as { tiles }, index (index)}
                <Row tiles={tiles.length ? tiles : FACE_DOWN} {wilds} small />
              {/each}
            </div>
          {/if}
        </div>
      </div>
    {/each}
  </details>
</dd>

<style>
  details {
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--paper-dark);
  }

  summary {
    padding: 10px 0;
    font-size: var(--text-sm);
    line-height: 24px;
    cursor: pointer;
  }

  .seat {
    display: grid;
    grid-template-columns: 2.75rem minmax(0, 1fr);
    gap: var(--space-1);
    align-items: center;
    padding: var(--space-1) 0;
    border-top: 1px solid var(--paper-line);
  }

  .melds {
    gap: var(--space-1) var(--space-2);
    margin-top: var(--space-1);
  }
</style>
