<!-- A hand's bill, at the terms that it was played at. -->
<script lang="ts">
  import { loadPart } from '$games/spec';
  import type { Pad } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Awaited } from '$lib/ui';
  import type { Billed } from './bills';
  import { namesBySeat } from './lookup';

  let { pad, hand }: { pad: Pad; hand: Billed } = $props();

  const { game } = $derived(pad.terms);
  const names = $derived(namesBySeat(pad, hand.terms.seating));

  async function fetchBill(game: string, { facts, terms }: Billed) {
    const { Result, score } = await loadPart(game, 'scorer');
    return { Result, bill: await score(facts, terms.rules) };
  }
</script>

<Awaited promise={fetchBill(game, hand)}>
  {#snippet children({ Result, bill })}
    {#if bill}<Result {bill} {names} stake={hand.stake} />{:else}<p>{t('pad.no_bill')}</p>{/if}
  {/snippet}
</Awaited>
