<script lang="ts">
  import { loadPart } from '$games/spec';
  import GameChoice from '$lib/hall/GameChoice.svelte';
  import { session } from '$lib/hall/session.svelte';
  import { playBots } from '$lib/hall/solo';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { complete } from '$lib/rules/settings';
  import { Awaited, Button, Page, Panel } from '$lib/ui';
  import Missing from '../missing/Missing.svelte';

  let { game }: { game: string } = $props();
</script>

{#if session.game(game).name === game}
  <Page title={t('rules.title', { game: t(`common.games.${game}`) })}>
    <GameChoice
      bind:value={() => game, (other) => navigate(`/rules/${other}`, { replace: true })}
    />
    <Panel>
      <Awaited promise={loadPart(game, 'Rules')}>
        {#snippet children(Rules)}
          <Button icon="hint" href="/learn/{game}">{t('guide.offer')}</Button>
          <Rules rules={complete(game)} />
          <Button variant="primary" size="large" onclick={() => playBots(game)}>
            {t('rules.try')}
          </Button>
        {/snippet}
      </Awaited>
    </Panel>
  </Page>
{:else}
  <Missing />
{/if}
