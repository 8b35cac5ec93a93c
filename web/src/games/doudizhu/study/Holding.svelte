<script lang="ts">
  import type { DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Row from './Row.svelte';

  let { view }: { view: DoudizhuView } = $props();
</script>

<dt>{t('review.held')}</dt>
<dd><Row cards={view.hand} /></dd>
{#if view.to_beat}
  <dt>{t('review.to_beat')}</dt>
  <dd><Row cards={view.to_beat.cards} /></dd>
{/if}
