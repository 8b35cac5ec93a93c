<script lang="ts">
  import { t } from '$lib/i18n';
  import Loaded from '$lib/replay/Loaded.svelte';
  import ReplayViewer from './ReplayViewer.svelte';

  let { hand: id }: { hand: string } = $props();
</script>

<Loaded {id} title={t('replay.title')}>
  {#snippet children(hand, study)}<ReplayViewer {hand} {study} />{/snippet}
</Loaded>
