<script lang="ts">
  import { api, ask } from '$lib/api';
  import GameTabs from '$lib/hall/GameTabs.svelte';
  import { playBots } from '$lib/hall/solo';
  import { t } from '$lib/i18n';
  import { Awaited, Button, Empty, Page, Panel } from '$lib/ui';
  import Figures from './Figures.svelte';
  import PastMatches from './PastMatches.svelte';

  const statistics = ask(api.GET('/api/me/statistics'));
</script>

<Page title={t('history.title')}>
  {#snippet actions()}
    <Button size="small" variant="quiet" href="/replay">{t('replay.file.title')}</Button>
  {/snippet}
  <Awaited promise={statistics}>
    {#snippet children(accounts)}
      <GameTabs>
        {#snippet children(game)}
          {const account = $derived(accounts.find((each) => each.game === game))}
          {#if account?.hands}
            <Panel>
              <Figures {account} />
              <Button icon="rise" href="/progress?game={game}">{t('progress.title')}</Button>
            </Panel>
            <Panel title={t('history.recent')}>
              {#key account}<PastMatches game={account.game} />{/key}
            </Panel>
          {:else}
            <Panel>
              <Empty text={t('history.empty')}>
                <Button variant="primary" onclick={() => playBots(game)}>{t('rules.try')}</Button>
              </Empty>
            </Panel>
          {/if}
        {/snippet}
      </GameTabs>
    {/snippet}
  </Awaited>
</Page>
