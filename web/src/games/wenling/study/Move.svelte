<script lang="ts">
  import type { WenlingView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { tilesOf, verbOf } from '../hand/actions';
  import Row from './Row.svelte';

  let { view, action }: { view: WenlingView; action: string } = $props();

  const tiles = $derived(tilesOf(action));
</script>

<b>{t(`wenling.calls.${verbOf(action)}`)}</b>
{#if tiles.length}<Row {tiles} wilds={view.wilds} />{/if}
