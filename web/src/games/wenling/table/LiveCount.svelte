<!-- How many tiles are live, and the warning of 包三家. -->
<script lang="ts">
  import type { WenlingView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Chip from '$table/Chip.svelte';
  import Expandable from '$table/Expandable.svelte';

  /** The warning comes with the last draw before a discard becomes dangerous. */
  const WARNING_FROM = 16;

  let { view }: { view: WenlingView } = $props();

  const low = $derived(view.live <= WARNING_FROM);
</script>

<div class={['live', { low }]}>
  <Expandable title={t('wenling.live')}>
    <p class="count"><span>{t('wenling.live')}</span> <b>{view.live}</b></p>
    {#if low && view.rules.pay_for_all}
      <Chip tone={view.late ? 'cinnabar' : 'paper'}>
        {t(view.late ? 'wenling.late' : 'wenling.late_soon')}
      </Chip>
    {/if}
    {#snippet details()}
      <p>{t('wenling.live_means', { count: view.live })}</p>
      {#if view.rules.pay_for_all}<p>{t('wenling.late_means')}</p>{/if}
    {/snippet}
  </Expandable>
</div>

<style>
  .live {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.12em;
    align-items: center;
    justify-content: center;
    min-width: 0;
    height: max(100%, var(--tap));
  }

  .live > :global(.chip) {
    padding: 0.05em 0.35em;
  }

  .count {
    display: flex;
    gap: 0.3em;
    align-items: baseline;
    line-height: 1;
  }

  span {
    color: var(--on-felt-soft);
  }

  b {
    font-size: calc(var(--tile) * 0.8);
    font-variant-numeric: tabular-nums;
  }

  .low b {
    color: var(--on-felt-warning);
  }
</style>
