<!-- A finished hand as a bill that a player can check. It needs no table, only paper to lie on. -->
<script lang="ts">
  import type { WenlingBill } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Tile from '../Tile.svelte';
  import Payments from './Payments.svelte';
  import SeatAccount from './SeatAccount.svelte';

  interface Props {
    bill: WenlingBill;
    /** By seat. */
    names: readonly string[];
    stake?: number;
    /** The reader's seat, if the reader played. */
    you?: number | null;
  }

  let { bill, names, stake = 1, you = null }: Props = $props();

  const win = $derived(bill.win);
  const order = $derived(
    names.map((_, step) => ((win?.seat ?? bill.dealer) + step) % names.length),
  );
  const giver = $derived(names[win?.giver ?? -1] ?? '');
  const standIns = $derived(
    bill.seats.some(({ groups }) => groups.some(({ tiles }) => tiles.some(({ wild }) => wild))),
  );
</script>

<div class="statement">
  <div class="outcome">
    <p>
      {#if win}
        <strong>{t(`wenling.bill.how.${win.how}`, { name: names[win.seat], giver })}</strong>
        {#if win.liable}<span>{t('wenling.bill.liable', { name: giver })}</span>{/if}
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

  <ol>
    {#each order as seat (seat)}
      <SeatAccount {bill} {seat} name={names[seat]} {stake} yours={seat === you} />
    {/each}
  </ol>

  {#if bill.payments.length}<Payments payments={bill.payments} {names} {stake} />{/if}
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
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
  }

  strong {
    margin-right: var(--space-2);
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }

  .terms {
    --tile: 1.5rem;
    display: flex;
    flex: none;
    gap: var(--space-2);
    align-items: center;
    font-size: var(--text-sm);
  }

  .terms b {
    color: var(--cinnabar);
  }

  ol {
    padding: 0;
    list-style: none;
  }
</style>
