<script lang="ts">
  import { api, ask } from '$lib/api';
  import GameTabs from '$lib/hall/GameTabs.svelte';
  import { quickMatch } from '$lib/hall/tables';
  import { t } from '$lib/i18n';
  import { Awaited, Button, Empty, Page, Panel, Points, ScoreTable, Tag } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';

  const standings = (game: string) =>
    ask(api.GET('/api/leaderboard/{game}', { params: { path: { game } } }));
</script>

<Page title={t('leaderboard.title')}>
  <GameTabs>
    {#snippet children(game)}
      <Panel>
        <Awaited promise={standings(game)}>
          {#snippet children(rows)}
            {#if rows.length}
              <ScoreTable>
                <thead>
                  <tr>
                    <th scope="col" class="narrow">{t('leaderboard.rank')}</th>
                    <th scope="col" class="name">{t('leaderboard.player')}</th>
                    <th scope="col" class="narrow">{t('history.hands')}</th>
                    <th scope="col" class="points">{t('history.points')}</th>
                  </tr>
                </thead>
                <tbody>
                  {#each rows as row, index (index)}
                    {const rank = $derived(
                      1 + rows.findIndex((each) => each.points === row.points),
                    )}
                    <tr class={{ you: row.you }}>
                      <td>
                        <span class={['rank', { first: rank === 1, top: rank <= 3 }]}>{rank}</span>
                      </td>
                      <th scope="row" class="name">
                        <span class="face"><Avatar name={row.name} face={row.face} /></span>
                        <bdi>{row.name || t('common.deleted')}</bdi>
                        {#if row.you}<Tag tone="jade">{t('common.you')}</Tag>{/if}
                      </th>
                      <td>{row.hands}</td>
                      <td><Points value={row.points} /></td>
                    </tr>
                  {/each}
                </tbody>
              </ScoreTable>
            {:else}
              <Empty text={t('leaderboard.empty')}>
                <Button variant="primary" onclick={() => quickMatch(game)}>
                  {t('home.quick')}
                </Button>
              </Empty>
            {/if}
          {/snippet}
        </Awaited>
      </Panel>
    {/snippet}
  </GameTabs>
  <p class="soft">{t('leaderboard.note')}</p>
</Page>

<style>
  .face {
    display: inline-block;
    width: 28px;
    height: 28px;
    vertical-align: middle;
  }

  .name {
    text-align: start;
  }

  /* A name goes under its face before it is broken. */
  bdi {
    display: inline-block;
  }

  .points {
    width: 5.4em;
  }

  .you {
    background: var(--jade-100);
  }

  .rank {
    display: inline-block;
    min-width: 2em;
    border-radius: var(--radius-pill);
    font-weight: 700;
    line-height: 2;
  }

  .top {
    background: var(--paper-dark);
  }

  .first {
    background: var(--gold);
  }

  p {
    font-size: var(--text-sm);
    text-align: center;
  }
</style>
