<!-- The settlement: the cards that were left, each multiplier, and who pays whom. -->
<script lang="ts">
  import type { DoudizhuBill } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Points } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';
  import Chip from '$table/Chip.svelte';
  import type { CountUp } from '$table/moments/counting.svelte';
  import { untrack } from 'svelte';
  import BillLines from './BillLines.svelte';
  import LeftCards from './LeftCards.svelte';
  import { roleName } from '../pieces/names';

  const NARROW_PX = 600;

  interface Props {
    view: { bill: DoudizhuBill | null; seat?: number | null };
    players: { name: string; face?: string | null }[];
    stake: number;
    countUp?: CountUp;
  }

  let { view, players, stake, countUp }: Props = $props();

  // Each multiplier, and then what they come to.
  const count = untrack(() => countUp?.(view.bill?.lines.length ? view.bill.lines.length + 1 : 0));
  const shown = $derived(count?.shown ?? Infinity);

  let width = $state(NARROW_PX);
  const { bill } = $derived(view);
  const seats = $derived(
    [...players.keys()].sort((a, b) => Number(b === bill?.landlord) - Number(a === bill?.landlord)),
  );
</script>

{#if bill}
  {const own = $derived(Math.sign(bill.scores[view.seat ?? -1] ?? 0))}
  {const outcome = $derived(t(`doudizhu_table.bill.outcomes.${bill.outcome}`))}
  <div class={['bill', { narrow: width < NARROW_PX }]} bind:clientWidth={width}>
    <p class={['outcome', { won: own > 0 }]}>
      {#if own}
        <b>{t(own > 0 ? 'doudizhu_table.bill.won' : 'doudizhu_table.bill.lost')}</b>
        <span>{outcome}</span>
      {:else}
        <b>{outcome}</b>
      {/if}
    </p>
    <ul>
      {#each seats as seat (seat)}
        {const { name, face } = $derived(players[seat])}
        {const role = $derived(roleName(seat, bill.landlord))}
        <li class={{ own: seat === view.seat }}>
          <span class="portrait"><Avatar {name} {face} {seat} /></span>
          <span class="who">
            <bdi>{name}</bdi>
            {#if seat === bill.landlord}
              <Chip tone="gold">{role}</Chip>
            {:else if role}
              <small class="soft">{role}</small>
            {/if}
          </span>
          <div class="cards">
            {#if bill.hands[seat]?.length}
              <LeftCards cards={bill.hands[seat]} />
            {:else if bill.hands.length}
              <span class="soft">{t('doudizhu_table.bill.went_out')}</span>
            {/if}
          </div>
          <span class={['points', { uncounted: shown < Infinity }]}>
            <Points value={bill.scores[seat] * stake} />
          </span>
        </li>
      {/each}
      {#if bill.kitty.length}
        <li class="kitty">
          <span class="who soft">{t('doudizhu_table.kitty')}</span>
          <div class="cards"><LeftCards cards={bill.kitty} /></div>
        </li>
      {/if}
    </ul>
    <BillLines {bill} {stake} {shown} names={players.map(({ name }) => name)} />
  </div>
{/if}

<style>
  .bill {
    --card: 3.6rem;
    display: grid;
    grid-template: 'outcome outcome' 'seats sums' 1fr / minmax(0, 1fr) minmax(13rem, 28%);
    gap: var(--space-2) var(--space-3);
    align-items: start;
  }

  .bill > :global(.bill-lines) {
    grid-area: sums;
  }

  .outcome {
    display: flex;
    flex-wrap: wrap;
    grid-area: outcome;
    gap: 0 var(--space-3);
    align-items: baseline;
    justify-content: center;
    padding: var(--space-1);
    background: linear-gradient(90deg, var(--paper), var(--band, var(--paper-dark)), var(--paper));
  }

  .outcome b {
    font: 700 var(--outcome-text, var(--text-xl)) / 1.3 var(--font-display);
  }

  .won {
    --band: var(--gold-light);
    color: var(--cinnabar-dark);
  }

  ul {
    grid-area: seats;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template: 'portrait who cards points' / auto 5.5rem minmax(0, 1fr) auto;
    gap: 0 var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
  }

  .own {
    background: var(--paper-dark);
  }

  .portrait,
  .kitty::before {
    content: '';
    grid-area: portrait;
    width: var(--portrait, 38px);
  }

  .who {
    display: flex;
    flex-direction: column;
    grid-area: who;
    align-items: flex-start;
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.3;
  }

  bdi {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    flex: none;
    font-size: var(--text-xs);
  }

  .cards {
    display: grid;
    grid-area: cards;
  }

  .points {
    grid-area: points;
    font-size: var(--text-lg);
  }

  /* A phone held sideways has width to spare, and no height. */
  @media (max-height: 480px) {
    .bill {
      --card: 3rem;
      --outcome-text: var(--text-lg);
      grid-template-areas: 'seats outcome' 'seats sums';
      row-gap: var(--space-1);
    }
  }

  .narrow {
    --card: 3rem;
    --portrait: 28px;
    grid-template: 'outcome' 'sums' 'seats' / minmax(0, 1fr);
  }

  .narrow li {
    grid-template: 'portrait who points' 'cards cards cards' / auto minmax(0, 1fr) auto;
    padding: 2px var(--space-1);
  }

  .narrow .kitty {
    grid-template: 'portrait who cards' / 0 auto minmax(0, 1fr);
  }

  .narrow .who {
    flex-direction: row;
    gap: var(--space-1);
    align-items: center;
  }
</style>
