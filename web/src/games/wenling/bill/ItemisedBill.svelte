<!-- A finished hand as a bill that a player can check. It needs no table, only paper to lie on. -->
<script lang="ts">
  import type { WenlingBill } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Points } from '$lib/ui';
  import Tile from '../pieces/Tile.svelte';
  import { lineName, worth } from './lines';
  import Payments from './Payments.svelte';
  import SeatBill from './SeatBill.svelte';

  interface Props {
    bill: WenlingBill;
    /** By seat. */
    names: readonly string[];
    stake?: number;
    /** The reader's seat, if the reader played. */
    you?: number | null;
    /** While the win is counted up, how many of its lines are on show. */
    shown?: number;
  }

  let { bill, names, stake = 1, you = null, shown = Infinity }: Props = $props();

  const win = $derived(bill.win);
  const order = $derived(
    names.map((_, step) => ((win?.seat ?? bill.dealer) + step) % names.length),
  );
  const uncounted = $derived(shown < Infinity);
  /** What another's win did to the reader, who is told that first. */
  const own = $derived(win && you !== null && you !== win.seat ? bill.scores[you] * stake : null);
  const giver = $derived(names[win?.giver ?? -1] ?? '');
  const standIns = $derived(
    bill.seats.some(({ groups }) => groups.some(({ tiles }) => tiles.some(({ wild }) => wild))),
  );
</script>

<div class="statement">
  <div class="outcome">
    {#if win && own === null}<b class="seal" aria-hidden="true">{t('wenling.winning')}</b>{/if}
    <p class="headline">
      {#if win}
        {const how = $derived(t(`wenling.bill.how.${win.how}`, { name: names[win.seat], giver }))}
        {#if own === null}
          <strong><bdi>{how}</bdi></strong>
        {:else}
          {const result = $derived(own < 0 ? 'pays' : own > 0 ? 'gains' : 'even')}
          <strong class="own">{t(`wenling.bill.own.${result}`, { points: Math.abs(own) })}</strong>
          <bdi class="how">{how}</bdi>
        {/if}
        {#if win.liable}<bdi>{t('wenling.bill.liable', { name: giver })}</bdi>{/if}
      {:else}
        <strong>{t('wenling.drawn')}</strong>
        <span>{t('wenling.bill.drawn')}</span>
      {/if}
    </p>
    <p class="terms soft">
      {#if stake !== 1}<span>{t('wenling.bill.stake', { stake })}</span>{/if}
      {#if bill.nao}<b>{t('wenling.nao')}</b>{/if}
      {t('wenling.indicator')}
      <Tile tile={bill.indicator} />
    </p>
  </div>

  {#if win}
    {const latest = $derived(bill.seats[win.seat].lines[shown - 1])}
    <div class="glance">
      <dl class={{ uncounted }}>
        {#each order as seat (seat)}
          <div>
            <dt>{names[seat]}</dt>
            <dd><Points value={bill.scores[seat] * stake} /></dd>
          </div>
        {/each}
      </dl>
      {#if latest}<p aria-hidden="true">{lineName(latest)} <b>{worth(latest)}</b></p>{/if}
    </div>
  {/if}

  <ol>
    {#each order as seat (seat)}
      <SeatBill {bill} {seat} name={names[seat]} {stake} yours={seat === you} {shown} />
    {/each}
  </ol>

  {#if bill.payments.length}<div class={{ uncounted }}>
      <Payments payments={bill.payments} {names} {stake} />
    </div>{/if}
  {#if standIns}<small class="soft">{t('wenling.bill.stand_ins')}</small>{/if}
</div>

<style>
  .statement {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .outcome {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-items: center;
  }

  .seal {
    padding: 0.25em 0.3em;
    border-radius: 0.2em;
    background: var(--cinnabar);
    box-shadow:
      inset 0 0 0 2px var(--cinnabar),
      inset 0 0 0 3px var(--paper);
    color: var(--paper-light);
    font: 700 var(--text-xl) / 1 var(--font-display);
    transform: rotate(-6deg);
  }

  .headline {
    flex: 1 1 7rem;
    line-height: 1.3;
  }

  .headline:lang(en) {
    flex-basis: 10rem;
  }

  .own,
  .how {
    display: block;
    overflow-wrap: anywhere;
  }

  small {
    font-size: var(--text-xs);
  }

  strong {
    margin-right: var(--space-2);
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
    word-break: keep-all;
  }

  .terms {
    --tile: 1.5rem;
    display: flex;
    flex: none;
    gap: var(--space-2);
    margin-left: auto;
    align-items: center;
    font-size: var(--text-sm);
  }

  .terms b {
    color: var(--cinnabar);
  }

  /* The four results at a glance, where the bill is longer than the screen, or the line being counted. */
  .glance {
    position: relative;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--paper-light);
    line-height: 1.3;
    text-align: center;
  }

  .glance p {
    position: absolute;
    inset: 0;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
  }

  .glance b {
    color: var(--cinnabar-dark);
    font-size: var(--text-lg);
    white-space: nowrap;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-1);
  }

  dt {
    overflow: hidden;
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media (min-width: 760px) and (min-height: 600px) {
    .glance {
      display: none;
    }
  }

  ol {
    padding: 0;
    list-style: none;
  }
</style>
