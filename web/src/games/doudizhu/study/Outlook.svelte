<!-- How the rest of the hand would be played, one group of cards a turn. -->
<script lang="ts">
  import type { DoudizhuOutlook, DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { hold, pick } from '../pieces/cards';
  import Row from './Row.svelte';
  import { ranksIn } from './words';

  interface Props {
    view: DoudizhuView;
    action: string;
    outlook: DoudizhuOutlook;
  }

  let { view, action, outlook }: Props = $props();

  const groups = $derived.by(() => {
    const plays = [ranksIn(action), ...outlook.plays, ...outlook.bombs];
    const cards = (pick(hold(view.hand), plays.join('')) ?? []).map(({ card }) => card);
    return plays.map(({ length }) => cards.splice(0, length)).slice(1);
  });
</script>

{#if groups.length}
  <small class="soft">{t('review.plan.heading')}</small>
  <div>
    {#each groups as cards, index (index)}<Row {cards} tight />{/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) 10px;
  }
</style>
