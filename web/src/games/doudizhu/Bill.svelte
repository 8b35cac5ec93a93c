<!-- The settlement: the cards that were left, each multiplier, and who pays whom. -->
<script lang="ts">
  import type { DoudizhuBill } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Points } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';
  import Chip from '$table/Chip.svelte';
  import Pile from './Pile.svelte';
  import Reckoning from './Reckoning.svelte';
  import { roleName } from './words';

  const CARD_PX = 40;

  interface Props {
    view: { bill: DoudizhuBill | null; seat?: number | null };
    players: { name: string }[];
    stake: number;
  }

  let { view, players, stake }: Props = $props();

  const { bill } = $derived(view);
  const seats = $derived(
    [...players.keys()].sort((a, b) => Number(b === bill?.landlord) - Number(a === bill?.landlord)),
  );
</script>

{#if bill}
  {const own = $derived(Math.sign(bill.scores[view.seat ?? -1] ?? 0))}
  <div class="bill">
    <p class={['outcome', { won: own > 0 }]}>
      <b>{t(`doudizhu_table.bill.outcomes.${bill.outcome}`)}</b>
      {#if own}<span>
          {t(own > 0 ? 'doudizhu_table.bill.won' : 'doudizhu_table.bill.lost')}
        </span>{/if}
    </p>
    <ul>
      {#each seats as seat (seat)}
        {const { name } = $derived(players[seat])}
        {const role = $derived(roleName(seat, bill.landlord))}
        <li class={{ own: seat === view.seat }}>
          <span class="portrait"><Avatar {name} {seat} /></span>
          <span class="who">
            <bdi>{name}</bdi>
            {#if role}<Chip tone={seat === bill.landlord ? 'gold' : 'paper'}>{role}</Chip>{/if}
          </span>
          <div class="cards">
            {#if bill.hands[seat]?.length}
              <Pile cards={bill.hands[seat]} size={CARD_PX} flowing />
            {:else if bill.hands.length}
              <span class="soft">{t('doudizhu_table.bill.went_out')}</span>
            {/if}
          </div>
          <span class="points"><Points value={bill.scores[seat] * stake} /></span>
        </li>
      {/each}
      {#if bill.kitty.length}
        <li>
          <span class="who soft">{t('doudizhu_table.kitty')}</span>
          <div class="cards"><Pile cards={bill.kitty} size={CARD_PX} flowing /></div>
        </li>
      {/if}
    </ul>
    <Reckoning {bill} {stake} names={players.map(({ name }) => name)} />
  </div>
{/if}

<style>
  .bill {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: flex-start;
  }

  .outcome {
    display: flex;
    gap: var(--space-3);
    align-items: baseline;
    justify-content: center;
    width: 100%;
    padding: var(--space-1);
    background: linear-gradient(90deg, var(--paper), var(--band, var(--paper-dark)), var(--paper));
  }

  .outcome b {
    font: 700 var(--text-xl) / 1.3 var(--font-display);
  }

  .won {
    --band: var(--gold-light);
    color: var(--cinnabar-dark);
  }

  ul {
    flex: 99 1 26rem;
    min-width: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template: 'portrait who cards points' / 36px 5.5rem minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
  }

  .own {
    background: var(--paper-dark);
  }

  .portrait {
    grid-area: portrait;
    height: 36px;
  }

  .who {
    display: grid;
    grid-area: who;
    justify-items: start;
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

  .cards {
    grid-area: cards;
  }

  .points {
    grid-area: points;
    min-width: 2.2em;
    font-size: var(--text-lg);
    text-align: end;
  }
</style>
