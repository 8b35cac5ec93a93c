<script lang="ts">
  import type { BillProps } from '$games/board';
  import type { WenlingView } from '$lib/api/schema';
  import ItemisedBill from './ItemisedBill.svelte';

  let { view, players, stake }: BillProps<WenlingView> = $props();
</script>

{#if view.bill}
  <ItemisedBill bill={view.bill} names={players.map(({ name }) => name)} {stake} you={view.seat} />
{/if}
