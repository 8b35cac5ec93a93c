<script lang="ts">
  import type { WenlingPayment } from '$lib/api/schema';
  import { t } from '$lib/i18n';

  interface Props {
    payments: readonly WenlingPayment[];
    names: readonly string[];
    stake: number;
  }

  let { payments, names, stake }: Props = $props();
</script>

<h3>{t('wenling.bill.payments')}</h3>
<ul>
  {#each payments as { payer, payee, amount, reason }, index (index)}
    <li>
      <span class="parties">
        <bdi>{t('wenling.bill.pays', { payer: names[payer], payee: names[payee] })}</bdi>
        <small class="soft">{t(`wenling.bill.reasons.${reason}`)}</small>
      </span>
      <b>{amount * stake}</b>
    </li>
  {/each}
</ul>

<style>
  h3 {
    margin-bottom: var(--space-1);
    font-size: var(--text-md);
  }

  ul {
    padding: 0;
    columns: 17rem 2;
    column-gap: var(--space-6);
    font-size: var(--text-sm);
    list-style: none;
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: baseline;
    justify-content: space-between;
    padding: 2px 0;
    border-bottom: 1px dotted var(--paper-line);
    break-inside: avoid;
  }

  .parties {
    overflow-wrap: anywhere;
  }

  small {
    margin-left: var(--space-1);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  b {
    font-variant-numeric: tabular-nums;
  }
</style>
