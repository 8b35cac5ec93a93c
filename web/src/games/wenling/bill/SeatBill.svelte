<!-- One seat's part of the bill: its tiles, each line that they earn, and what that comes to. -->
<script lang="ts">
  import type { WenlingBill } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Points } from '$lib/ui';
  import { lineName, worth } from './lines';
  import OpenHand from './OpenHand.svelte';

  interface Props {
    bill: WenlingBill;
    seat: number;
    name: string;
    stake: number;
    yours: boolean;
    /** While the win is counted up, how many of its lines are on show. */
    shown: number;
  }

  let { bill, seat, name, stake, yours, shown }: Props = $props();

  const account = $derived(bill.seats[seat]);
  const won = $derived(bill.win?.seat === seat);
  const tags = $derived(
    [
      yours && 'you',
      seat === bill.dealer && 'dealer',
      bill.win?.giver === seat && (bill.win.liable ? 'liable' : 'giver'),
    ].filter(Boolean),
  );

  const counted = $derived(won ? account.lines.slice(0, shown) : account.lines);
  const summing = $derived(won && shown <= account.lines.length);
  const soFar = $derived({
    hu: counted.reduce((sum, { hu }) => sum + hu, 0),
    tai: counted.reduce((sum, { tai }) => sum + tai, 0),
    limit: counted.some(({ limit }) => limit),
  });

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
    <b><bdi>{name}</bdi></b>
    {#each tags as tag (tag)}<span class="tag {tag}">{t(`wenling.bill.tags.${tag}`)}</span>{/each}
  </p>
  <p class={['score', { uncounted: shown < Infinity }]}>
    <Points value={bill.scores[seat] * stake} />
  </p>
  <div class="tiles"><OpenHand {account} /></div>
  {#if bill.win}
    <ul>
      {#each account.lines as line, index (index)}
        <li class={{ uncounted: index >= counted.length }}>
          {lineName(line)}
          <b>{worth(line)}</b>
        </li>
      {/each}
    </ul>
    <p class={['total', { uncounted: summing }]}>
      <span class="soft">{working} →</span> <b>{account.total}</b>
    </p>
    {#if summing}<p class="total so-far" aria-hidden="true"><b>{worth(soFar)}</b></p>{/if}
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

  ul li {
    transition: opacity var(--quick);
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

  /* It takes no room of its own, so that nothing moves when the count ends. */
  .so-far {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    justify-self: end;
    width: 0;
    color: var(--cinnabar-dark);
    white-space: nowrap;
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
