<!-- The tiles that would help after a move, and how many of each are unseen. -->
<script lang="ts">
  import type { WenlingOutlook, WenlingView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { verbOf } from '../hand/actions';
  import Row from './Row.svelte';

  interface Props {
    view: WenlingView;
    action: string;
    outlook: WenlingOutlook;
  }

  let { view, action, outlook }: Props = $props();

  const { wilds } = $derived(view);
  const { discard, steps, useful, total, danger } = $derived(outlook);
</script>

{#if steps >= 0}
  {#if discard && verbOf(action) !== 'discard'}
    <div class="cluster">
      <small class="soft">{t('review.tiles.then')}</small>
      <Row tiles={[discard]} {wilds} small />
    </div>
  {/if}
  <small class="soft">{t(`review.tiles.${useful.length ? 'useful' : 'none'}`, { steps })}</small>
  <div class="useful">
    {#each useful as { tile, unseen } (tile)}
      <span><Row tiles={[tile]} {wilds} small /><b>{unseen}</b></span>
    {/each}
  </div>
  {#if total}<p>{t('review.tiles.worth', { total })}</p>{/if}
  {#if danger !== null}<small class="soft">{t('review.tiles.danger_means')}</small>{/if}
{/if}

<style>
  .useful {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  span {
    display: grid;
    line-height: 1.2;
    text-align: center;
  }
</style>
