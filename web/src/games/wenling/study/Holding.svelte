<script lang="ts">
  import type { WenlingView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Row from './Row.svelte';

  let { view }: { view: WenlingView } = $props();

  const { wilds, offer } = $derived(view);
  const { hand, drawn, melds } = $derived(view.seats[view.seat ?? 0]);
</script>

<dt>{t('review.held')}</dt>
<dd>
  <Row tiles={[...(hand ?? []), ...(drawn ? [drawn] : [])]} {wilds} />
</dd>
{#if melds.length}
  <dt>{t('review.melds')}</dt>
  <dd class="cluster">
    {#each melds as { tiles }, index (index)}<Row {tiles} {wilds} />{/each}
  </dd>
{/if}
{#if offer}
  <dt>{t('review.on_offer')}</dt>
  <dd><Row tiles={[offer.tile]} {wilds} /></dd>
{/if}
