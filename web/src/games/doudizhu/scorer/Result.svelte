<script lang="ts">
  import type { DoudizhuBill } from '$lib/api/schema';
  import Bill from '../bill/Bill.svelte';

  interface Props {
    bill: DoudizhuBill;
    names: readonly string[];
    stake: number;
  }

  let { bill, names, stake }: Props = $props();
</script>

<Bill view={{ bill }} players={names.map((name) => ({ name }))} {stake} />
