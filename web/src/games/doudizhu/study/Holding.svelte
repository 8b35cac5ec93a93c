<script lang="ts">
  import { seatsAround } from '$games/study';
  import type { DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Row from './Row.svelte';

  let { view }: { view: DoudizhuView } = $props();
</script>

<dt>{t('review.held')}</dt>
<dd><Row cards={view.hand} /></dd>
{#if view.to_beat}
  {const offset = $derived(seatsAround(view).indexOf(view.to_beat.seat))}
  <dt>{t('review.to_beat', { seat: t('review.seats', { offset }) })}</dt>
  <dd><Row cards={view.to_beat.cards} /></dd>
{/if}
