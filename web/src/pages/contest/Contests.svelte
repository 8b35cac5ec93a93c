<!-- The contests that this visitor directs or has entered. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Awaited, Button, Page, Panel, Tag } from '$lib/ui';
  import Row from './Row.svelte';
</script>

<Page title={t('contest.title')}>
  <Panel>
    <p>{t('contest.pitch')}</p>
    <Button variant="primary" size="large" icon="plus" href="/new-contest">
      {t('contest.new.title')}
    </Button>
  </Panel>
  <Awaited promise={ask(api.GET('/api/me/contests'))}>
    {#snippet children(contests)}
      {#if contests.length}
        <Panel title={t('contest.mine.title')}>
          <div>
            {#each contests as { id, name, game, phase, director } (id)}
              <Row {name} href="/contest/{id}">
                <small class="soft">{t(`common.games.${game}`)}</small>
                {#if director}<Tag>{t('contest.mine.directing')}</Tag>{/if}
                <Tag tone={phase === 'finished' ? undefined : 'jade'}>
                  {t(`contest.phases.${phase}`)}
                </Tag>
              </Row>
            {/each}
          </div>
        </Panel>
      {/if}
    {/snippet}
  </Awaited>
</Page>
