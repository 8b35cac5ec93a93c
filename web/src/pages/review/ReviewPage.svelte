<script lang="ts">
  import { t } from '$lib/i18n';
  import Loaded from '$lib/replay/Loaded.svelte';
  import Review from './Review.svelte';

  let { hand: id }: { hand: string } = $props();
</script>

<Loaded {id} title={t('review.title')}>
  {#snippet children(hand, study)}<Review {hand} {study} />{/snippet}
</Loaded>
