<!-- Each call, stamped between its seat's tiles and its discards. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { placeOf } from '$table/places';
  import Stamp from '$table/Stamp.svelte';
  import { untrack } from 'svelte';
  import type { Seal } from '../commentary.svelte';
  import type { Layout } from '../layout';
  import { joined } from './fit';
  import Zone from './Zone.svelte';

  interface Props {
    seals: readonly Seal[];
    bottom: number;
    layout: Layout;
    /** The hand has ended with no winner. */
    drawn: boolean;
  }

  let { seals, bottom, layout, drawn }: Props = $props();

  // A seat's seal outlasts the moves that follow it, and gives way only to that seat's next.
  let pressed = $state.raw<Record<number, Seal>>({});
  $effect(() => {
    const fresh = [...seals].sort((a, b) => +(b.tone === 'ink') - +(a.tone === 'ink'));
    pressed = { ...untrack(() => pressed), ...Object.fromEntries(fresh.map((s) => [s.seat, s])) };
  });

  function spot(seat: number) {
    const { river, rack } = layout.seats[placeOf(seat, bottom)];
    return seat === bottom ? river : joined(river, rack);
  }
</script>

<div>
  {#each Object.values(pressed) as seal (seal)}
    <Zone area={spot(seal.seat)}>
      <Stamp
        text={seal.text}
        tone={seal.tone}
        size={layout.sizes.portrait * (seal.tone === 'ink' ? 0.45 : 1.05)}
      />
    </Zone>
  {/each}
  {#if drawn}
    <Zone area={layout.centre}>
      <Stamp text={t('wenling.drawn')} tone="ink" size={layout.sizes.portrait} />
    </Zone>
  {/if}
</div>

<style>
  div {
    pointer-events: none;
  }
</style>
