<!-- The four seats, the winner first, each with its wind and its total so far. -->
<script lang="ts">
  import { t } from '$lib/i18n';

  interface Props {
    order: readonly number[];
    turn: number;
    names: readonly string[];
    dealer: number;
    totals?: readonly number[];
    onchoose: (turn: number) => void;
  }

  let { order, turn, names, dealer, totals, onchoose }: Props = $props();

  const windOf = (seat: number) => `${((seat - dealer + order.length) % order.length) + 1}z`;
</script>

<div role="group" aria-label={t('scorer.seats')}>
  {#each order as seat, place (seat)}
    <button
      type="button"
      class={{ winner: place === 0 }}
      aria-pressed={place === turn}
      onclick={() => onchoose(place)}
    >
      <b>{names[seat]}</b>
      <small>
        {t(`wenling.winds.${windOf(seat)}`)}
        {#if totals}· {totals[seat]}{:else if place === 0}· {t('wenling.winning')}{/if}
      </small>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-1);
  }

  button {
    min-height: 48px;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--paper-dark);
    line-height: 1.25;
  }

  .winner {
    background: var(--gold-light);
  }

  [aria-pressed='true'] {
    background: var(--jade-600);
    box-shadow: var(--shadow-piece);
    color: #fff;
  }

  b,
  small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    font-size: min(var(--text-sm), 15px);
  }
</style>
