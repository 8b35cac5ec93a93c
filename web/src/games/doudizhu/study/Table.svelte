<script lang="ts">
  import { seatsAround } from '$games/study';
  import type { DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { roleName } from '../pieces/names';
  import Row from './Row.svelte';

  let { view }: { view: DoudizhuView } = $props();

  const around = $derived(seatsAround(view));
</script>

<dt class="visually-hidden">{t('review.plan.cards_left')}</dt>
<dd class="whole seats">
  {#each around as seat, offset (seat)}
    {const bid = $derived(view.seats[seat].bid)}
    <span class={{ landlord: seat === view.landlord }}>
      <small>{t('review.seats', { offset })}</small>
      {#if view.phase === 'bidding'}
        {const kind = $derived(bid ? 'bid' : 'no_bid')}
        <b>{bid === null ? '–' : t(`doudizhu_table.kinds.${kind}`, { bid })}</b>
      {:else}
        <small>{roleName(seat, view.landlord)}</small>
        <b>{t('review.plan.cards', { count: view.seats[seat].cards_left })}</b>
      {/if}
    </span>
  {/each}
</dd>
{#each around.slice(1) as seat, offset (seat)}
  {const known = $derived(view.seats[seat].open_hand ?? view.seats[seat].shown)}
  {#if known.length}
    <dt>{t('review.seats', { offset: offset + 1 })}</dt>
    <dd><Row cards={known} /></dd>
  {/if}
{/each}

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-1);
    font-size: var(--text-sm);
    line-height: 1.3;
    text-align: center;
  }

  span {
    display: grid;
    align-content: center;
    padding: var(--space-1) 0;
    border-radius: var(--radius-sm);
    background: var(--paper-dark);
  }

  .landlord {
    background: var(--gold-light);
  }
</style>
