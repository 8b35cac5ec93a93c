<!-- The row above the hand. The buttons take what they need of it, and the advice has the rest. -->
<script lang="ts">
  import type { WenlingView } from '$lib/api/schema';
  import type { Layout } from '../table/layout';
  import Zone from '../table/Zone.svelte';
  import Actions from './Actions.svelte';
  import AdviceStrip from './AdviceStrip.svelte';
  import type { Decision } from './decision.svelte';
  import Tally from './Tally.svelte';

  interface Props {
    view: WenlingView;
    layout: Layout;
    decision: Decision;
  }

  let { view, layout, decision }: Props = $props();

  const { actions, tally, shape, zoom } = $derived(layout);
</script>

{#if !view.bill}
  {#if tally && decision.aided}<Zone area={tally}><Tally aids={decision.standing} /></Zone>{/if}
  <Zone area={actions}>
    <div style:--row="{actions.right - actions.left}px">
      {#if !decision.choosing || shape !== 'upright'}
        <AdviceStrip {view} {decision} tile={24 * zoom} tallies={!tally} />
      {/if}
      <Actions {decision} offer={view.offer} />
    </div>
  </Zone>
{/if}

<style>
  div {
    display: flex;
    flex: 1;
    gap: var(--action-gap);
    align-items: center;
    justify-content: flex-end;
    min-width: 0;
  }
</style>
