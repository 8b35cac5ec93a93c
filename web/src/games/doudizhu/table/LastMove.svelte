<!-- What a seat last played or said, on the felt in front of it. -->
<script lang="ts">
  import type { DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import type { Journey } from '$table/motion';
  import Stamp from '$table/Stamp.svelte';
  import { STAMPS } from './sounds';
  import Pile from './Pile.svelte';
  import { moveName } from '../pieces/names';

  /** A play of so many cards is not taken in at a glance, so it is named. */
  const NAMED_FROM = 4;

  interface Props {
    view: DoudizhuView;
    seat: number;
    size: number;
    /** Where each card came from, if the move has just been made. */
    origin: ((index: number) => Journey['from']) | null;
  }

  let { view, seat, size, origin }: Props = $props();

  const move = $derived(view.seats[seat].last);
  const serial = $derived(view.history.filter((made) => made.seat === seat).length);
  const cards = $derived(move?.action.startsWith('play') ? move.cards : []);
  const beaten = $derived(cards.length > 0 && view.phase === 'play' && view.to_beat?.seat !== seat);
  const stamp = $derived(move && origin ? STAMPS[move.kind] : undefined);
</script>

<div class={['move', { beaten }]}>
  <Pile
    {cards}
    {serial}
    size={beaten ? size * 0.82 : size}
    journey={(index) => ({ from: origin?.(index), delay: index * 6 })}
  >
    {#if move && cards.length >= NAMED_FROM && !beaten}
      <span class="kind">
        {moveName(move)}{t('doudizhu_table.length', { kind: move.kind, count: cards.length })}
      </span>
    {/if}
  </Pile>
  {#key serial}
    {#if move && !cards.length}
      <p class={['call', { live: origin, quiet: move.action === 'pass' }]}>{moveName(move)}</p>
    {/if}
    {#if move && stamp}
      <div class="seal"><Stamp text={moveName(move)} tone={stamp} size={size * 0.56} /></div>
    {/if}
  {/key}
</div>

<style>
  .move {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .beaten {
    --face: #d3dccd;
  }

  .kind {
    position: absolute;
    right: -2px;
    bottom: -0.55em;
    padding: 0 0.5em;
    border-radius: var(--radius-pill);
    background: var(--jade-950);
    box-shadow: 0 0 0 1px var(--plate-line);
    font-size: var(--chip-text);
    font-weight: 600;
    line-height: 1.35;
    white-space: nowrap;
  }

  .call,
  .seal {
    position: absolute;
    inset: 0;
  }

  .seal {
    transform: translateY(calc(var(--played) * 0.5));
  }

  .call {
    display: flex;
    align-items: var(--pile-down, center);
    justify-content: var(--pile-across);
    padding: 0 0.3em;
    font: 700 var(--call-text) / 1.1 var(--font-display);
    text-shadow: 0 2px 4px rgba(3, 20, 15, 0.6);
  }

  .quiet {
    color: var(--on-felt-soft);
  }

  .live {
    animation: say var(--travel) var(--ease);
  }

  @keyframes say {
    from {
      opacity: 0;
      transform: translateY(8px);
    }
  }
</style>
