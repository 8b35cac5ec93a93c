<!-- For each game: the day's puzzle, what has come back, and more to practise on. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import Daily from '$lib/puzzles/Daily.svelte';
  import { Awaited, Button, Page, Panel } from '$lib/ui';

  const query = { time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  // A zone that the hall does not know must not keep anybody from the puzzles.
  const overview = ask(api.GET('/api/puzzles', { params: { query } })).catch(() =>
    ask(api.GET('/api/puzzles')),
  );
</script>

<Page title={t('puzzles.title')} wide>
  <Awaited promise={overview}>
    {#snippet children(games)}
      <div class="side-by-side">
        {#each games as { daily, kinds, due, next_due_at } (daily.game)}
          {const next = $derived(`/puzzles/next/${daily.game}`)}
          <Panel title={t(`common.games.${daily.game}`)}>
            <Daily {daily} name={t('puzzles.daily.title')} />
            <h3>{t('puzzles.due.label')}</h3>
            {#if due}
              <p class="soft">{t('puzzles.due.waiting', { count: due })}</p>
              <Button variant="jade" icon="replay" href="{next}?due=true">
                {t('puzzles.due.start')}
              </Button>
            {:else if next_due_at}
              <p class="soft">{t('puzzles.due.later', { time: new Date(1000 * next_due_at) })}</p>
            {:else}
              <p class="soft">{t('puzzles.due.none')}</p>
            {/if}
            <h3>{t('puzzles.practise')}</h3>
            <div class="kinds">
              {#each kinds as kind (kind)}
                <Button href="{next}?kind={kind}">{t(`puzzles.kinds.${kind}`)}</Button>
              {/each}
            </div>
          </Panel>
        {/each}
      </div>
    {/snippet}
  </Awaited>
</Page>

<style>
  h3 {
    margin-bottom: calc(-1 * var(--space-2));
    font-size: var(--text-md);
  }

  .kinds {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
  }
</style>
