<script lang="ts">
  import type { DoudizhuView } from '$lib/api/schema';
  import { hold, pick } from '../pieces/cards';
  import Row from './Row.svelte';
  import { actionName, ranksIn } from './words';

  let { view, action }: { view: DoudizhuView; action: string } = $props();

  const cards = $derived(pick(hold(view.hand), ranksIn(action)) ?? []);
</script>

<b>{actionName(view, action)}</b>
{#if cards.length}<Row cards={cards.map(({ card }) => card)} />{/if}
