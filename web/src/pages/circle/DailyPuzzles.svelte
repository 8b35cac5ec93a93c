<!-- The day's puzzle of each of the circle's games, and who has solved it. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import { i18n, t } from '$lib/i18n';
  import Daily from '$lib/puzzles/Daily.svelte';
  import { Awaited, Button, Panel } from '$lib/ui';

  const NAMED = 8;

  let { circle }: { circle: string } = $props();

  // svelte-ignore state_referenced_locally (another circle is another page)
  const path = { circle_id: circle };
  const puzzles = ask(api.GET('/api/circles/{circle_id}/puzzles', { params: { path } }));
</script>

<Panel title={t('puzzles.daily.title')}>
  <Awaited promise={puzzles}>
    {#snippet children(games)}
      {#each games as { daily, solvers } (daily.game)}
        {const names = $derived(solvers.slice(0, NAMED).map(({ name }) => name))}
        <div>
          <Daily {daily} name={t(`common.games.${daily.game}`)} />
          <small class="soft">
            {t('puzzles.daily.solvers', {
              count: solvers.length,
              names: names.join(i18n.language === 'en' ? ', ' : '、'),
              more: solvers.length - names.length,
            })}
          </small>
        </div>
      {/each}
      <Button icon="hint" href="/puzzles">{t('puzzles.more')}</Button>
    {/snippet}
  </Awaited>
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  small {
    padding-inline: var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
