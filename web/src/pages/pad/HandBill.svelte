<!-- A hand's bill, at the terms that it was played at. -->
<script lang="ts">
  import Bill from '$games/doudizhu/Bill.svelte';
  import Statement from '$games/wenling/bill/Statement.svelte';
  import type { Pad } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Awaited } from '$lib/ui';
  import { doudizhuBill, wenlingBill, type Billed } from './bills';
  import { namesBySeat } from './lookup';

  let { pad, hand }: { pad: Pad; hand: Billed } = $props();

  const { facts, terms, stake } = $derived(hand);
  const names = $derived(namesBySeat(pad, terms.seating));
</script>

{#if 'seats' in facts}
  <Awaited promise={wenlingBill(facts, terms)}>
    {#snippet children(bill)}<Statement {bill} {names} {stake} />{/snippet}
  </Awaited>
{:else if 'result' in facts}
  <Awaited promise={doudizhuBill(facts, terms)}>
    {#snippet children(bill)}
      <Bill view={{ bill }} players={names.map((name) => ({ name }))} {stake} />
    {/snippet}
  </Awaited>
{:else}
  <p>{t('wenling.bill.drawn')}</p>
{/if}
