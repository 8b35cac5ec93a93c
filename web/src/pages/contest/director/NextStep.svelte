<!-- Draw, start, end: each request names its round or draw, so a repeat does nothing more. -->
<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import type { ContestRound } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Confirm } from '$lib/ui';
  import { guardArrival } from '$lib/ui/gestures.svelte';
  import type { Feed } from '../feed.svelte';
  import { wordRound } from '../wording';

  let { feed, oninvite }: { feed: Feed; oninvite: () => void } = $props();

  const { contest, latest } = $derived(feed);
  const { format } = $derived(contest);
  const next = $derived.by(() => {
    const number = (latest?.number ?? 0) + 1;
    return { number, final: number > format.rounds };
  });
  const ready = $derived(contest.entrants.filter(({ status }) => status === 'ready').length);
  const tooFew = $derived(ready < contest.least_players);
  const playing = $derived(latest?.tables.filter(({ finished }) => !finished).length ?? 0);
  /** The round whose early end is being asked about. */
  let cutting = $state(0);

  const send = (request: Parameters<typeof ask<unknown>>[0]) => ask(request).catch(toastFailure);

  function draw(number: number) {
    send(api.PUT('/api/contests/{contest_id}/rounds/{number}', { params: feed.params(number) }));
  }

  function discard({ key }: ContestRound) {
    const params = { path: { contest_id: feed.id, key } };
    send(api.DELETE('/api/contests/{contest_id}/draws/{key}', { params }));
  }

  function start({ number, key }: ContestRound) {
    const request = { params: feed.params(number), body: { key } };
    send(api.POST('/api/contests/{contest_id}/rounds/{number}/start', request));
  }

  function end(number: number, force: boolean) {
    const request = { params: feed.params(number), body: { force } };
    send(api.POST('/api/contests/{contest_id}/rounds/{number}/end', request));
  }
</script>

{#key `${latest?.key} ${latest?.phase} ${playing > 0} ${tooFew}`}
  <div class="flow" {@attach guardArrival}>
    {#if contest.phase === 'finished'}
      <p>{t('contest.desk.finished')}</p>
    {:else if latest?.phase === 'drawn'}
      <p>{t(`contest.desk.drawn.${format.venue}`)}</p>
      <Button variant="primary" size="large" onclick={() => start(latest)}>
        {t('contest.desk.start', { round: wordRound(latest) })}
      </Button>
      <Button variant="quiet" icon="undo" onclick={() => discard(latest)}>
        {t('contest.desk.discard')}
      </Button>
    {:else if latest?.phase === 'playing' && playing}
      <p>{t('contest.desk.playing', { count: playing })}</p>
      <Button icon="flag" onclick={() => (cutting = latest.number)}>
        {t('contest.desk.cut.title')}
      </Button>
    {:else if latest?.phase === 'playing'}
      <p>{t('contest.desk.all_in')}</p>
      <Button variant="primary" size="large" onclick={() => end(latest.number, false)}>
        {t('contest.desk.end', { round: wordRound(latest) })}
      </Button>
    {:else if tooFew}
      <p>{t('contest.desk.too_few', { ready, least: contest.least_players })}</p>
      {#if !latest && contest.entry_open}
        <Button variant="primary" size="large" onclick={oninvite}>
          {t('contest.desk.invite')}
        </Button>
      {/if}
    {:else}
      <p>{next.final ? t('contest.format.final.hint') : t('contest.desk.ready', { ready })}</p>
      <Button variant="primary" size="large" onclick={() => draw(next.number)}>
        {t('contest.desk.draw', { round: wordRound(next) })}
      </Button>
    {/if}
  </div>
{/key}

{#if latest?.phase === 'playing' && latest.number === cutting}
  <Confirm
    title={t('contest.desk.cut.title')}
    text={t(`contest.desk.cut.${format.venue}`)}
    onconfirm={() => end(cutting, true)}
    onclose={() => (cutting = 0)}
  />
{/if}
