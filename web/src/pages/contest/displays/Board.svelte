<!-- For a projector. Nobody scrolls it, so long lists turn their own pages. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import { IconButton } from '$lib/ui';
  import type { Feed } from '../feed.svelte';
  import RoundClock from '../RoundClock.svelte';
  import { wordPoints, wordScore, wordSeat, wordStage } from '../wording';

  const [ROWS, TABLES] = [18, 10];
  const PAGE_MS = 10_000;

  let { feed }: { feed: Feed } = $props();

  const { contest, latest } = $derived(feed);
  const round = $derived(latest?.phase === 'ended' ? undefined : latest);
  const ranked = $derived(contest.phase !== 'entry');
  const waiting = $derived(
    contest.entrants.filter(({ status }) => status !== 'withdrawn' && status !== 'replaced'),
  );
  const rows = $derived(
    ranked
      ? feed.lines.map(({ entrant, rank, total, final }) => ({
          entrant,
          rank,
          note:
            final === null
              ? wordScore(contest.format, total)
              : `${t('contest.final')} ${wordPoints(final)}`,
        }))
      : waiting.map(({ number, status }, index) => ({
          entrant: number,
          rank: index + 1,
          note: status === 'ready' ? '' : t(`contest.statuses.${status}`),
        })),
  );
  const shared = $derived(
    ask(api.GET('/api/contests/{contest_id}/share', { params: feed.params() })),
  );

  let turns = $state(0);
  $effect(() => {
    const timer = setInterval(() => turns++, PAGE_MS);
    return () => clearInterval(timer);
  });

  function pageOf<Item>(items: Item[], size: number): Item[] {
    const page = turns % (Math.ceil(items.length / size) || 1);
    return items.slice(page * size, (page + 1) * size);
  }
</script>

<svelte:head><title>{contest.name} · {t('contest.board.title')}</title></svelte:head>

<main>
  <header>
    <IconButton icon="back" label={t('common.back')} href="/contest/{feed.id}" />
    <div class="titles">
      <h1>{contest.name}</h1>
      <p class="soft">{wordStage(contest, latest)}</p>
    </div>
    {#if latest}<p class="clock"><RoundClock {feed} round={latest} /></p>{/if}
    {#await shared then { qr }}
      {#if qr}
        <figure>
          <figcaption>{t('contest.board.scan')}</figcaption>
          <img src={qr} alt={t('contest.qr')} />
        </figure>
      {/if}
    {:catch}<!-- The board is whole without the code. -->{/await}
  </header>
  <div class="panes">
    <section class="paper" aria-label={t(`contest.tabs.${ranked ? 'standings' : 'entrants'}`)}>
      <ol style:--rows={ROWS}>
        {#each pageOf(rows, ROWS * (round ? 2 : 4)) as { entrant, rank, note } (entrant)}
          <li class={{ first: ranked && rank === 1 }}>
            <span class="soft">{rank}</span><b class="name">{feed.nameOf(entrant)}</b>{note}
          </li>
        {/each}
      </ol>
    </section>
    {#if round}
      <section class="paper" aria-label={t('contest.tabs.seating')}>
        <table>
          <thead>
            <tr class="soft">
              <td></td>
              {#each { length: 4 }, seat}<th>{wordSeat(contest.format, seat)}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each pageOf(round.tables, TABLES) as { number, seats, finished } (number)}
              <tr class={{ soft: finished }}>
                <th scope="row">{t('contest.table', { number })}</th>
                {#each seats as entrant, seat (seat)}<td>
                    <span class="name">{feed.nameOf(entrant)}</span>
                  </td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
        {#if round.sitting_out.length}
          {const names = $derived(round.sitting_out.map((each) => feed.nameOf(each)))}
          <p>{t('contest.seating.resting', { names: names.join(t('common.comma')) })}</p>
        {/if}
      </section>
    {/if}
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.6em;
    min-height: 100vh;
    padding: 0.6em;
    font-size: max(var(--text-sm), min(1.6vw, 2.65vh));
  }

  header,
  figure {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 0.8em;
    align-items: center;
  }

  .titles {
    flex: 1 1 10em;
    font-size: 1.2em;
    overflow-wrap: anywhere;
  }

  h1 {
    font: 700 1.6em / 1.2 var(--serif);
  }

  .clock {
    font-size: 2.4em;
    line-height: 1.1;
  }

  figcaption {
    max-width: 6em;
    text-align: end;
  }

  img {
    width: 5.6em;
    height: 5.6em;
    background: #fff;
  }

  .panes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26em, 100%), 1fr));
    gap: 0.6em;
  }

  section {
    padding: 0.5em 0.8em;
    border-radius: var(--radius-lg);
  }

  ol {
    display: grid;
    grid-template-rows: repeat(var(--rows), 1fr);
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    column-gap: 1.2em;
    height: 100%;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 1.7em minmax(0, 1fr) auto;
    gap: 0.3em;
    align-items: center;
    padding: 0 0.2em;
    border-bottom: 1px solid var(--line);
  }

  .first {
    background: var(--gold-light);
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  table {
    width: 100%;
    margin-bottom: 0.4em;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }

  thead td {
    width: 4.2em;
  }

  tbody th,
  tbody td {
    height: 2.4em;
    padding: 0 0.1em;
    border-top: 1px solid var(--line);
    line-height: 1.15;
  }

  /* Two lines, or the number that tells namesakes apart is cut off. */
  td .name {
    display: -webkit-box;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  @media (max-width: 700px) {
    ol {
      display: block;
    }

    td .name {
      display: block;
      white-space: nowrap;
    }
  }
</style>
