<!-- All that is known of a seat, at full size: what the table may have had to cut short. -->
<script lang="ts">
  import type { Player } from '$games/board';
  import type { DoudizhuView } from '$lib/api/schema';
  import { signed, t } from '$lib/i18n';
  import { Tag } from '$lib/ui';
  import { playName, roleName } from '../pieces/names';
  import Row from '../study/Row.svelte';

  interface Props {
    view: DoudizhuView;
    seat: number;
    player: Player;
    open: readonly string[];
  }

  let { view, seat, player, open }: Props = $props();

  const { cards_left: count, bombs_left: bombs, last, shown } = $derived(view.seats[seat]);
  const role = $derived(roleName(seat, view.landlord));
</script>

{#snippet section(title: string, cards: readonly string[])}
  <section>
    <h3>{title}</h3>
    {#if cards.length}<Row {cards} />{/if}
  </section>
{/snippet}

<div class="flow">
  <p class="cluster">
    {#if role}<Tag>{role}</Tag>{/if}
    <span>{t('seat.total')} <b>{signed(player.total)}</b></span>
    <span>{t('doudizhu_table.cards_left', { count })}</span>
    {#if role && seat !== view.landlord}
      <span>{t('doudizhu_table.bombs_left', { count: bombs ?? 'any' })}</span>
    {/if}
  </p>
  {#if last}
    {@render section(t('doudizhu_table.details.last', { move: playName(last) }), last.cards)}
  {/if}
  {#if shown.length}{@render section(t('doudizhu_table.details.sets'), shown)}{/if}
  {#if open.length}{@render section(t('doudizhu_table.details.hand'), open)}{/if}
</div>

<style>
  h3 {
    margin-bottom: var(--space-2);
    font-size: var(--text-md);
  }
</style>
