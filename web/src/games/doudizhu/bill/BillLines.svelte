<!-- A bill's arithmetic, line by line. -->
<script lang="ts">
  import type { DoudizhuBill } from '$lib/api/schema';
  import { signed, t } from '$lib/i18n';
  import { times } from '../pieces/names';

  interface Props {
    bill: Pick<DoudizhuBill, 'outcome' | 'landlord' | 'lines' | 'unit'>;
    stake: number;
    /** By seat. */
    names: string[];
    /** While the bill is counted up, how many of its lines are on show. */
    shown?: number;
  }

  let { bill, stake, names, shown = Infinity }: Props = $props();

  const unit = $derived(bill.unit * stake);
  const uncounted = $derived(shown <= bill.lines.length);
  // A 报到 bonus can outweigh a loss, and then the farmers pay although they won.
  const paid = $derived(unit < 0 ? 'landlord' : bill.outcome);
  const payment = $derived({
    outcome: unit || bill.outcome === 'void' ? paid : 'free',
    landlord: names[bill.landlord ?? 0],
    unit: Math.abs(unit),
    total: Math.abs(unit) * (names.length - 1),
  });
</script>

<div class="bill-lines">
  {#if bill.lines.length}
    <dl>
      {#each bill.lines as line, index (line.factor)}
        <div class={{ uncounted: index >= shown }}>
          <dt>{t(`doudizhu_table.factors.${line.factor}`)}</dt>
          <dd>{times(line)}</dd>
        </div>
      {/each}
      {#if stake !== 1}
        <div class={{ uncounted }}>
          <dt>{t('doudizhu_table.stake')}</dt>
          <dd>×{stake}</dd>
        </div>
      {/if}
      <div class="unit">
        <dt>{t('doudizhu_table.bill.unit')}</dt>
        <dd class={{ uncounted }}>{unit < 0 ? signed(unit) : unit}</dd>
      </div>
    </dl>
  {/if}
  <p class={{ uncounted: shown < Infinity }}>
    <bdi>{t('doudizhu_table.bill.payment', payment)}</bdi>
  </p>
</div>

<style>
  .bill-lines {
    flex: 1 1 13.5rem;
    min-width: 0;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--paper-line);
    border-radius: var(--radius);
    background: var(--paper-light);
    font-size: var(--text-sm);
  }

  dl {
    margin-bottom: var(--space-1);
  }

  dl div {
    display: flex;
    gap: var(--space-3);
    align-items: baseline;
    justify-content: space-between;
    transition: opacity var(--quick);
  }

  dd {
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }

  .unit {
    margin-top: var(--space-1);
    border-top: 3px double var(--paper-line);
    font-size: var(--text-lg);
    font-weight: 700;
  }

  p {
    color: var(--ink-soft);
    overflow-wrap: anywhere;
  }
</style>
