<script lang="ts">
  import type { WenlingView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { tilesOf, verbOf } from '../hand/actions';
  import Row from './Row.svelte';

  let { view, action, brief }: { view: WenlingView; action: string; brief?: boolean } = $props();

  const verb = $derived(verbOf(action));
  const tiles = $derived(tilesOf(action));
</script>

{#if !brief || verb !== 'discard'}<b>{t(`wenling.calls.${verb}`)}</b>{/if}
{#if tiles.length}<Row {tiles} wilds={view.wilds} />{/if}
