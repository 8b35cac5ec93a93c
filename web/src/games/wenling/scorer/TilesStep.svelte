<!-- Each seat's tiles in turn: all of the winner's, and of a loser's only what scores. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { IndicatorMeaning } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import { SEATS } from '$lib/scorer/seats';
  import KeyboardLayout from './tiles/KeyboardLayout.svelte';
  import { add, canAdd, FULL_HAND, sizeOf, type Mode } from './tiles/holding';
  import Keyboard from './tiles/Keyboard.svelte';
  import Modes from './tiles/Modes.svelte';
  import EnteredTiles from './tiles/EnteredTiles.svelte';
  import { furthestStep, usedTiles, type Draft } from './draft';
  import SeatTabs from './SeatTabs.svelte';
  import Totals from './Totals.svelte';

  const WHOLE = ['hand', 'chow', 'pung', 'kong', 'concealed kong', 'total'] as const;
  const PARTIAL = ['pung', 'concealed pung', 'kong', 'concealed kong', 'hand', 'total'] as const;

  interface Props {
    draft: Draft;
    names: readonly string[];
    meaning: IndicatorMeaning;
    limit: number;
    totals?: readonly number[];
    children: Snippet;
  }

  let { draft = $bindable(), names, meaning, limit, totals, children }: Props = $props();

  const order = $derived(SEATS.map((step) => ((draft.winner ?? 0) + step) % SEATS.length));
  let turn = $state(0);
  let mode = $state<Mode | 'total'>(firstMode(0));

  const seat = $derived(order[turn]);
  const holding = $derived(draft.seats[seat]);
  const whole = $derived(turn === 0 && draft.how !== 'tuitu');
  const missing = $derived(FULL_HAND - 1 - sizeOf(holding));
  const room = $derived(missing + Number(turn === 0 && !draft.tile));
  const used = $derived(usedTiles(draft));

  const prompt = $derived.by(() => {
    if (mode === 'total') return t('scorer.prompts.total', { name: names[seat] });
    if (turn > 0) return t('scorer.prompts.loser');
    if (!whole) return t('scorer.prompts.tuitu');
    if (mode === 'chow') return t('scorer.prompts.chow');
    if (mode !== 'hand') return t('scorer.prompts.meld');
    if (missing > 0) return t('scorer.prompts.missing', { count: missing });
    return draft.tile ? t('scorer.prompts.whole') : t('scorer.prompts.winning');
  });

  function firstMode(place: number): Mode | 'total' {
    const { total } = draft.seats[((draft.winner ?? 0) + place) % SEATS.length];
    return total !== null ? 'total' : place === 0 ? 'hand' : 'pung';
  }

  function turnTo(place: number) {
    if (place < SEATS.length) [turn, mode] = [place, firstMode(place)];
    else if (furthestStep(draft) === 'bill') draft.step = 'bill';
    else turnTo(0);
  }

  function allows(tile: string): boolean {
    const claimedWild = whole && !missing && draft.giver !== null && meaning.wilds.includes(tile);
    return !claimedWild && canAdd(mode as Mode, tile, meaning, used, room);
  }

  function pick(tile: string) {
    add(holding, mode as Mode, tile, meaning);
    if (whole && missing < 0) draft.tile = holding.hand.pop() ?? null;
    if (turn === 0 && !meaning.bonus.includes(tile)) mode = 'hand';
  }
</script>

{#snippet next()}
  <Button variant="primary" onclick={() => turnTo(turn + 1)}>
    {turn < SEATS.length - 1 ? t('scorer.next_seat') : t('scorer.settle')}
  </Button>
{/snippet}

<KeyboardLayout>
  <SeatTabs {order} {turn} {names} dealer={draft.dealer ?? 0} {totals} onchoose={turnTo} />
  {@render children()}
  {#if holding.total !== null}
    <p class="stated">{t('scorer.stated', { total: holding.total })}</p>
  {:else}
    <EnteredTiles
      bind:holding={draft.seats[seat]}
      bind:winning={() => (whole ? draft.tile : undefined), (tile) => (draft.tile = tile ?? null)}
      wilds={meaning.wilds}
    />
  {/if}
  <div class="prompt">
    <p role="status">{prompt}</p>
    {#if mode !== 'total'}
      <small class="soft">{turn ? t('scorer.prompts.wilds') : t('scorer.prompts.undo')}</small>
    {/if}
  </div>
  {#snippet keys()}
    <Modes
      modes={turn ? PARTIAL : WHOLE}
      bind:value={
        () => mode,
        (chosen) => {
          mode = chosen;
          if (chosen !== 'total') holding.total = null;
        }
      }
    />
    {#if mode === 'total'}
      <Totals {limit} bind:total={draft.seats[seat].total} corner={next} />
    {:else}
      <Keyboard wilds={meaning.wilds} {allows} onpick={pick} corner={next} />
    {/if}
  {/snippet}
</KeyboardLayout>

<style>
  .prompt {
    margin-top: calc(-1 * var(--space-1));
    line-height: 1.35;
    text-align: center;
  }

  .prompt p {
    font-weight: 600;
  }

  small {
    display: block;
    font-size: var(--text-sm);
  }

  .stated {
    padding: var(--space-4);
    border-radius: var(--radius);
    background: var(--paper-dark);
    font-size: var(--text-xl);
    font-weight: 700;
    text-align: center;
  }
</style>
