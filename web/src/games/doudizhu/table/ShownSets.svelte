<!-- The sets that a landlord showed by 报到, and still holds. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Card from '../pieces/Card.svelte';
  import { grouped, isJoker, rankOf } from '../pieces/cards';
  import { cardsName } from '../pieces/names';

  let { cards }: { cards: readonly string[] } = $props();

  const sets = $derived(grouped(cards, (card) => (isJoker(card) ? 'jokers' : rankOf(card))));
</script>

<div role="img" aria-label={t('doudizhu_table.sets', { cards: cardsName(cards) })}>
  {#each sets as set (set[0])}
    <span class="set">
      <span class="faces">
        {#each grouped(set, rankOf) as [card] (card)}<Card {card} slim />{/each}
      </span>
      ×{set.length}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 3px;
    justify-content: var(--pile-across);
    font-size: calc(var(--small-card) * 0.33);
    font-weight: 700;
  }

  .set {
    display: flex;
    gap: 1px;
    align-items: center;
    padding-right: 2px;
    border-radius: 4px;
    background: var(--plate);
    box-shadow: 0 0 0 1px var(--gold);
    color: var(--gold-light);
  }

  .faces {
    display: flex;
    font-size: var(--small-card);
  }
</style>
