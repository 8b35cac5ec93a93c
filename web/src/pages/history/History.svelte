<script lang="ts">
  import { api, ask } from '$lib/api';
  import GameChoice from '$lib/hall/GameChoice.svelte';
  import { session } from '$lib/hall/session.svelte';
  import { playBots } from '$lib/hall/solo';
  import { t } from '$lib/i18n';
  import { Stored } from '$lib/stored.svelte';
  import { Awaited, Button, Empty, Page, Panel } from '$lib/ui';
  import Figures from './Figures.svelte';
  import PastHands from './PastHands.svelte';

  const names = session.games.map(({ name }) => name);
  const game = new Stored('history-game', names[0], names);

  const statistics = ask(api.GET('/api/me/statistics')).then((accounts) => {
    const played = accounts.filter((account) => account.hands);
    // Open on a game that has something to show.
    if (played.length === 1) game.value = played[0].game;
    return played;
  });
</script>

<Page title={t('history.title')}>
  {#snippet actions()}
    <Button size="small" variant="quiet" href="/replay">{t('replay.file.title')}</Button>
  {/snippet}
  <GameChoice bind:value={game.value} />
  <Awaited promise={statistics}>
    {#snippet children(accounts)}
      {const account = $derived(accounts.find((each) => each.game === game.value))}
      {#if account}
        <Panel><Figures {account} /></Panel>
        <Panel title={t('history.recent')}>
          {#key account}<PastHands game={account.game} />{/key}
        </Panel>
      {:else}
        <Panel>
          <Empty text={t('history.empty')}>
            <Button variant="primary" onclick={() => playBots(game.value)}>{t('rules.try')}</Button>
          </Empty>
        </Panel>
      {/if}
    {/snippet}
  </Awaited>
</Page>
