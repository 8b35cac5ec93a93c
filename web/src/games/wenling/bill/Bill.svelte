<script lang="ts">
  import type { BillProps } from '$games/board';
  import type { WenlingView } from '$lib/api/schema';
  import { untrack } from 'svelte';
  import ItemisedBill from './ItemisedBill.svelte';

  let { view, players, stake, countUp }: BillProps<WenlingView> = $props();

  // The winner's lines, and then their total.
  const count = untrack(() =>
    countUp?.(view.bill?.win ? view.bill.seats[view.bill.win.seat].lines.length + 1 : 0),
  );
</script>

{#if view.bill}
  <ItemisedBill
    bill={view.bill}
    names={players.map(({ name }) => name)}
    {stake}
    you={view.seat}
    shown={count?.shown}
  />
{/if}
