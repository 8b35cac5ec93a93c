<script lang="ts">
  import type { DoudizhuView } from '$lib/api/schema';
  import { hold, pick } from '../pieces/cards';
  import Row from './Row.svelte';
  import { actionName, ranksIn } from './words';

  let { view, action, brief }: { view: DoudizhuView; action: string; brief?: boolean } = $props();

  const cards = $derived(pick(hold(view.hand), ranksIn(action)) ?? []);
</script>

{#if !brief || !cards.length}<b>{actionName(view, action)}</b>{/if}
{#if cards.length}<Row cards={cards.map(({ card }) => card)} tight={brief} />{/if}
