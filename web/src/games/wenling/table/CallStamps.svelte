<!-- Each call, stamped between its seat's tiles and its discards. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { placeOf } from '$table/places';
  import Stamp from '$table/Stamp.svelte';
  import { untrack } from 'svelte';
  import type { CallStamp } from './commentary.svelte';
  import type { Layout } from './layout';
  import { joined } from './fit';
  import Zone from './Zone.svelte';

  interface Props {
    stamps: readonly CallStamp[];
    bottom: number;
    layout: Layout;
    /** The hand has ended with no winner. */
    drawn: boolean;
  }

  let { stamps, bottom, layout, drawn }: Props = $props();

  // A seat's stamp outlasts the moves that follow it, and gives way only to that seat's next.
  let pressed = $state.raw<Record<number, CallStamp>>({});
  $effect(() => {
    const fresh = [...stamps].sort((a, b) => +(b.tone === 'ink') - +(a.tone === 'ink'));
    pressed = { ...untrack(() => pressed), ...Object.fromEntries(fresh.map((s) => [s.seat, s])) };
  });

  function spot(seat: number) {
    const { river, rack } = layout.seats[placeOf(seat, bottom)];
    return seat === bottom ? river : joined(river, rack);
  }
</script>

<div>
  {#each Object.values(pressed) as stamp (stamp)}
    <Zone area={spot(stamp.seat)}>
      <Stamp
        text={stamp.text}
        tone={stamp.tone}
        size={stamp.tone === 'ink' ? 25 * layout.zoom : layout.sizes.portrait * 1.05}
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
