<!-- A slip for each table of the latest round: who sits where, and the code that opens its pad. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Awaited, Button, Empty } from '$lib/ui';
  import Following from '../Following.svelte';
  import { wordRound, wordSeat } from '../wording';
  import Printable from './Printable.svelte';

  let { id }: { id: string } = $props();

  /** A new draw has new pads, whatever its number. */
  function fetchSlips(number: number, draw: string) {
    const params = { path: { contest_id: id, number } };
    return draw && ask(api.GET('/api/contests/{contest_id}/rounds/{number}/slips', { params }));
  }
</script>

<Following {id}>
  {#snippet children(feed)}
    {const { contest, latest } = $derived(feed)}
    {const { number, key } = $derived(latest ?? { number: 0, key: '' })}
    {const slips = $derived(fetchSlips(number, key))}
    <Printable {id} title={t('contest.slips.title')}>
      {#if latest && slips}
        <Awaited promise={slips}>
          {#snippet children(found)}
            <div class="slips">
              {#each found as { table, qr, pad } (table)}
                <article aria-label={t('contest.table', { number: table })}>
                  <div class="head">
                    <div>
                      <h2>
                        {t('contest.table', { number: table })} <small>{wordRound(latest)}</small>
                      </h2>
                      <p>{contest.name}</p>
                      {#if qr}<small>{t(`contest.slips.scan.${contest.format.venue}`)}</small>{/if}
                    </div>
                    {#if qr}<img src={qr} alt={t('contest.qr')} />{/if}
                  </div>
                  {#each latest.tables[table - 1]?.seats ?? [] as entrant, seat (seat)}
                    <p class="seat">
                      <span>{wordSeat(contest.format, seat)}</span>
                      <b><bdi>{feed.nameOf(entrant)}</bdi></b>
                      {#if pad}<small class="soft">{t('contest.slips.blank')}</small>{/if}
                    </p>
                  {/each}
                  {#if pad}
                    <p class="open">
                      <Button variant="quiet" size="small" icon="edit" href="/pad/{pad}">
                        {t('contest.you.pad')}
                      </Button>
                    </p>
                  {/if}
                </article>
              {/each}
            </div>
            {#if found.some(({ qr }) => !qr)}
              <p class="note">{t('room.invite.local')} <code>chaguan serve --lan</code></p>
            {/if}
          {/snippet}
        </Awaited>
      {:else}
        <Empty text={t('contest.slips.none')} />
      {/if}
    </Printable>
  {/snippet}
</Following>

<style>
  .slips {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  }

  article {
    margin: 0 -1px -1px 0;
    padding: var(--space-3);
    border: 1px dashed var(--ink-soft);
    overflow-wrap: anywhere;
    break-inside: avoid;
  }

  .head {
    display: flex;
    gap: var(--space-2);
    justify-content: space-between;
  }

  h2 {
    font-size: 2rem;
  }

  h2 small {
    font-size: var(--text-lg);
  }

  img {
    width: 112px;
    height: 112px;
    background: #fff;
  }

  .seat {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(0, 1fr);
    gap: var(--space-3);
    align-items: baseline;
    padding: var(--space-2) 0 2px;
    border-bottom: 1px solid var(--line);
  }

  .open {
    margin-top: var(--space-2);
  }

  @media print {
    .open,
    .note {
      display: none;
    }
  }
</style>
