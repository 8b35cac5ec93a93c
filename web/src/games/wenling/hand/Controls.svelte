<!-- The advice and the buttons: in one row, or in two on an upright phone. -->
<script lang="ts">
  import type { WenlingView } from '$lib/api/schema';
  import type { Layout } from '../table/layout';
  import Zone from '../table/Zone.svelte';
  import Actions from './Actions.svelte';
  import AdviceStrip from './AdviceStrip.svelte';
  import type { Decision } from './decision.svelte';

  interface Props {
    view: WenlingView;
    layout: Layout;
    decision: Decision;
  }

  let { view, layout, decision }: Props = $props();

  const tile = $derived((layout.shape === 'wide' ? 32 : 24) * layout.scale);
</script>

{#if layout.advice}
  <Zone area={layout.advice}><AdviceStrip {view} {decision} {tile} /></Zone>
{/if}
<Zone area={layout.actions}>
  <div class={['row', layout.shape]}>
    {#if !layout.advice}<AdviceStrip {view} {decision} {tile} />{/if}
    <Actions {decision} offer={view.offer} />
  </div>
</Zone>

<style>
  .row {
    display: flex;
    flex: 1;
    gap: var(--space-2);
    align-items: center;
    justify-content: flex-end;
    min-width: 0;
  }

  .upright {
    justify-content: center;
  }
</style>
