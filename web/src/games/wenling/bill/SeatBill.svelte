<!-- One seat's part of the bill: its tiles, each line that they earn, and what that comes to. -->
<script lang="ts">
  import type { WenlingBill, WenlingLine } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Points } from '$lib/ui';
  import { tileName } from '../pieces/names';
  import OpenHand from './OpenHand.svelte';

  interface Props {
    bill: WenlingBill;
    seat: number;
    name: string;
    stake: number;
    yours: boolean;
  }

  let { bill, seat, name, stake, yours }: Props = $props();

  const account = $derived(bill.seats[seat]);
  const won = $derived(bill.win?.seat === seat);
  const tags = $derived(
    [
      yours && 'you',
      seat === bill.dealer && 'dealer',
      bill.win?.giver === seat && (bill.win.liable ? 'liable' : 'giver'),
    ].filter(Boolean),
  );

  function worth({ hu, tai, limit }: WenlingLine): string {
    if (limit) return t('wenling.bill.limit');
    return [hu && t('wenling.hu', { hu }), tai && t('wenling.tai', { tai })]
      .filter(Boolean)
      .join(' ');
  }

  const working = $derived.by(() => {
    const { hu, tai, stated, limit, lines } = account;
    if (stated) return t('wenling.bill.stated');
    if (lines.some((line) => line.limit)) return t('wenling.bill.limit');
    if (!tai) return t('wenling.hu', { hu });
    return t('wenling.bill.working', { hu, tai, times: 2 ** tai, limit });
  });
</script>

<li class={['account', { won }]}>
  <p class="who">
    <span class="wind">{t(`wenling.winds.${account.wind}`)}</span>
    <b>{name}</b>
    {#each tags as tag (tag)}<span class="tag {tag}">{t(`wenling.bill.tags.${tag}`)}</span>{/each}
  </p>
  <p class="score"><Points value={bill.scores[seat] * stake} /></p>
  <div class="tiles"><OpenHand {account} /></div>
  {#if bill.win}
    <ul>
      {#each account.lines as line, index (index)}
        <li>
          {t(`wenling.items.${line.item}`, { tile: line.tile ? tileName(line.tile) : '' })}
          <b>{worth(line)}</b>
        </li>
      {/each}
    </ul>
    <p class="total"><span class="soft">{working} →</span> <b>{account.total}</b></p>
  {/if}
</li>

<style>
  .account {
    --tile: 1.45rem;
    display: grid;
    grid-template:
      'who score'
      'tiles tiles'
      'lines lines'
      'total total' / minmax(0, 1fr) auto;
    gap: 0 var(--space-3);
    align-items: center;
    padding: 6px var(--space-2);
    border-bottom: 1px solid var(--paper-line);
  }

  .won {
    --tile: 1.7rem;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: linear-gradient(100deg, #fbe9b4, #fdf5dc);
  }

  .who {
    display: flex;
    flex-wrap: wrap;
    grid-area: who;
    gap: 2px 6px;
    align-items: center;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .wind {
    min-width: 1.6em;
    border-radius: var(--radius-pill);
    background: var(--jade-700);
    color: var(--paper);
    font-size: var(--text-sm);
    font-weight: 700;
    line-height: 1.6;
    text-align: center;
  }

  .tag {
    padding: 0 0.35em;
    border: 1px solid;
    border-radius: 4px;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  .giver,
  .liable {
    color: var(--cinnabar-dark);
  }

  .score {
    grid-area: score;
    font-size: var(--text-xl);
    line-height: 1.2;
    text-align: right;
  }

  .tiles {
    grid-area: tiles;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    grid-area: lines;
    gap: 0 var(--space-4);
    padding: 0;
    font-size: var(--text-sm);
    list-style: none;
  }

  ul b {
    color: var(--jade-700);
    white-space: nowrap;
  }

  .total {
    grid-area: total;
    font-size: var(--text-sm);
    text-align: right;
  }

  .total b {
    font-size: var(--text-md);
  }

  @media (min-width: 760px) {
    .account {
      grid-template:
        'who tiles tiles score'
        'who lines total total' / 7.5rem minmax(0, 1fr) auto auto;
    }

    .total {
      align-self: end;
    }
  }
</style>
