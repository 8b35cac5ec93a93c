<script lang="ts">
  import { t } from '$lib/i18n';
  import Loaded from '$lib/replay/Loaded.svelte';
  import Theatre from './Theatre.svelte';

  let { hand: id }: { hand: string } = $props();
</script>

<Loaded {id} title={t('replay.title')}>
  {#snippet children(hand, study)}<Theatre {hand} {study} />{/snippet}
</Loaded>
