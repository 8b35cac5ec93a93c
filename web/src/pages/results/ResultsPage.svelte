<script lang="ts">
  import { api, ask } from '$lib/api';
  import type { CircleResults } from '$lib/api/schema';
  import { rewriteAddress } from '$lib/history';
  import { t } from '$lib/i18n';
  import { currentPath } from '$lib/root';
  import Picture from '$lib/pictures/Picture.svelte';
  import { Awaited, Button, Choice, Empty, IconButton, Page, Panel } from '$lib/ui';
  import AttachPad from './AttachPad.svelte';
  import Matches from './Matches.svelte';
  import { drawResults } from './picture';
  import Totals from './Totals.svelte';
  import { wordPeriod } from './wording';

  type Period = CircleResults['period'];

  const PERIODS: Period[] = ['evening', 'week', 'month'];

  let { id }: { id: string } = $props();

  const address = new URLSearchParams(location.search);
  let query = $state.raw({
    period: PERIODS.find((each) => each === address.get('period')) ?? PERIODS[0],
    day: address.get('day')?.match(/^\d{4}-\d\d-\d\d$/)?.[0],
  });
  let dialog = $state<'picture' | 'pad'>();

  const path = $derived({ circle_id: id });
  const loading = $derived(
    Promise.all([
      ask(api.GET('/api/circles/{circle_id}', { params: { path } })),
      ask(api.GET('/api/circles/{circle_id}/results', { params: { path, query } })),
      ask(api.GET('/api/me/circles')),
    ]),
  );

  /** The address keeps the choice, for a reload and for the way back from a pad. */
  function show(period: Period, day?: string | null) {
    query = { period, day: day ?? undefined };
    rewriteAddress(`${currentPath()}?period=${period}${day ? `&day=${day}` : ''}`);
  }

  function reload() {
    dialog = undefined;
    query = { ...query };
  }
</script>

<Page title={t('results.title')} back="/c/{id}">
  <Choice
    label={t('results.period')}
    hideLabel
    options={PERIODS.map((value) => ({ value, label: t(`results.periods.${value}`) }))}
    bind:value={() => query.period, (period) => show(period, query.day)}
  />
  <Awaited promise={loading}>
    {#snippet children([circle, results, own])}
      {const { period, first_day: day, earlier, later, games } = $derived(results)}
      {const manages = $derived(own.some((each) => each.id === id && each.role !== 'member'))}
      <nav>
        <IconButton
          icon="back"
          label={t('results.earlier')}
          disabled={!earlier}
          onclick={() => show(period, earlier)}
        />
        <h2>{wordPeriod(results)}</h2>
        <IconButton
          icon="forward"
          label={t('results.later')}
          disabled={!later}
          onclick={() => show(period, later)}
        />
      </nav>
      {#if games.length}
        {#each games as game (game.game)}<Totals {game} />{/each}
        <Button
          variant="primary"
          size="large"
          icon="share"
          wide
          onclick={() => (dialog = 'picture')}
        >
          {t('results.picture.make')}
        </Button>
        <Matches circle={id} query={{ period, day }} {manages} onchange={reload} />
      {:else}
        <Panel><Empty text={t('results.empty')} /></Panel>
      {/if}
      <div class="cluster">
        <Button variant="quiet" icon="edit" onclick={() => (dialog = 'pad')}>
          {t('results.pad.attach')}
        </Button>
        {#if games.length}
          <Button
            variant="quiet"
            icon="download"
            href="/api/circles/{id}/results/csv?period={period}&day={day}"
            download=""
          >
            {t('results.csv')}
          </Button>
        {/if}
      </div>
      <p class="soft">{t('results.note')}</p>
      {#if dialog === 'picture'}
        <Picture
          src={drawResults(circle.name, results)}
          alt="{circle.name} · {t('results.title')} · {wordPeriod(results)}"
          onclose={() => (dialog = undefined)}
        />
      {:else if dialog === 'pad'}
        <AttachPad circle={id} onchange={reload} onclose={() => (dialog = undefined)} />
      {/if}
    {/snippet}
  </Awaited>
</Page>

<style>
  nav {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  nav :global(:disabled) {
    opacity: 0.3;
  }

  h2 {
    font-size: var(--text-lg);
    text-align: center;
  }
</style>
