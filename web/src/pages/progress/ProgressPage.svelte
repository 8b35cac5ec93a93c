<script lang="ts">
  import { api, ask } from '$lib/api';
  import GameTabs from '$lib/hall/GameTabs.svelte';
  import { playBots } from '$lib/hall/solo';
  import { t } from '$lib/i18n';
  import Followed from '$lib/progress/Followed.svelte';
  import { Button, Empty, Page, Panel } from '$lib/ui';
  import Grade from './Grade.svelte';
  import Habits from './Habits.svelte';
  import Trend from './Trend.svelte';
  import Waiting from './Waiting.svelte';

  const load = (game: string) =>
    ask(api.GET('/api/me/progress/{game}', { params: { path: { game } } }));
</script>

<Page title={t('progress.title')}>
  <GameTabs>
    {#snippet children(game)}
      {#key game}
        <Followed load={() => load(game)}>
          {#snippet children(progress)}
            {const { grade, levels, hands, fewest_hands, outdated, unnoted } = $derived(progress)}
            <Panel>
              {#if grade}
                <Grade {grade} {levels} />
              {:else if !progress.waiting}
                <Empty text={t('progress.too_few', { fewest: fewest_hands, hands })}>
                  <Button variant="primary" onclick={() => playBots(game)}>{t('rules.try')}</Button>
                </Empty>
              {/if}
              <Waiting report={progress} />
              {#if outdated}<p class="soft">{t('progress.outdated')}</p>{/if}
              {#if unnoted}<p class="soft">{t('progress.unnoted', { count: unnoted })}</p>{/if}
            </Panel>
            <Habits report={progress} />
            {#if progress.trend.length > 1}<Trend {progress} />{/if}
          {/snippet}
        </Followed>
      {/key}
      <div class="cluster">
        <Button icon="book" href="/lessons/{game}">{t('progress.lessons.title')}</Button>
        <Button icon="hint" href="/puzzles">{t('progress.puzzles')}</Button>
        <Button icon="list" href="/history?game={game}">{t('history.title')}</Button>
      </div>
      <p class="soft">{t('progress.method')}</p>
    {/snippet}
  </GameTabs>
</Page>

<style>
  .cluster > :global(*) {
    flex: 1 1 auto;
  }

  p {
    font-size: var(--text-sm);
  }
</style>
