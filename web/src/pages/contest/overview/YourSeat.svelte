<!-- An entrant's own part: where to sit, and the one thing to do next. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, ask, toastFailure } from '$lib/api';
  import type { EntrantChange } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Button, Confirm, Panel } from '$lib/ui';
  import type { Feed } from '../feed.svelte';
  import { wordScore, wordSeat } from '../wording';

  let { feed, number }: { feed: Feed; number: number } = $props();

  const { contest, latest, you } = $derived(feed);
  const status = $derived(contest.entrants.find((each) => each.number === number)?.status);
  const line = $derived(feed.lines.find(({ entrant }) => entrant === number));
  const over = $derived(contest.phase === 'finished');
  const table = $derived(you.seat && latest?.tables[you.seat.table - 1]);
  const online = $derived(table?.finished ? null : you.seat?.online);
  const resting = $derived(latest?.phase !== 'ended' && latest?.sitting_out.includes(number));
  let withdrawing = $state(false);

  // The tables deal whoever is there, so one who waits here is taken along. Back is not.
  let known = untrack(() => you.seat?.online);
  $effect(() => {
    if (online && online !== known) navigate(`/t/${(known = online)}`);
  });

  function change(body: EntrantChange) {
    const request = { params: feed.params(number), body };
    ask(api.PATCH('/api/contests/{contest_id}/entrants/{number}', request)).then(
      () => (withdrawing = false),
      toastFailure,
    );
  }
</script>

<Panel>
  <p class="cluster">
    <b>{feed.nameOf(number)}</b>
    {#if line && contest.phase !== 'entry'}
      {t('contest.you.rank', { rank: line.rank, total: wordScore(contest.format, line.total) })}
    {/if}
  </p>
  {#if !over}
    <div role="status">
      {#if you.seat && table && !table.finished && status === 'ready'}
        <p class="seat">
          {t('contest.table', { number: table.number })} · {wordSeat(contest.format, you.seat.seat)}
        </p>
        <p class="soft">{table.seats.map((each) => feed.nameOf(each)).join(t('common.comma'))}</p>
        {#if contest.format.venue === 'online' && !online}<p>{t('contest.you.stay')}</p>{/if}
      {:else if status === 'ready'}
        {t(
          `contest.you.${resting ? 'resting' : table ? 'finished' : latest ? 'between' : 'waiting'}`,
        )}
      {:else if status}
        {t(`contest.you.${status}`)}
      {/if}
    </div>
    {#if status === 'not_checked_in'}
      <Button variant="primary" size="large" onclick={() => change({ checked_in: true })}>
        {t('contest.entrant.check_in')}
      </Button>
    {:else if status === 'withdrawn'}
      <Button onclick={() => change({ withdrawn: false })}>{t('contest.entrant.return')}</Button>
    {:else if online}
      <Button variant="primary" size="large" href="/t/{online}">{t('contest.you.go')}</Button>
    {:else if you.seat?.pad}
      <Button variant="primary" size="large" icon="edit" href="/pad/{you.seat.pad}">
        {t('contest.you.pad')}
      </Button>
    {/if}
    {#if status === 'ready' || status === 'not_checked_in'}
      <Button variant="quiet" size="small" onclick={() => (withdrawing = true)}>
        {t('contest.entrant.withdraw.title')}
      </Button>
    {/if}
  {/if}
</Panel>

{#if withdrawing}
  <Confirm
    title={t('contest.entrant.withdraw.title')}
    text={t('contest.entrant.withdraw.text')}
    onconfirm={() => change({ withdrawn: true })}
    onclose={() => (withdrawing = false)}
  />
{/if}

<style>
  .seat {
    font-size: 2rem;
    font-weight: 700;
    line-height: 1.3;
  }
</style>
