<script lang="ts">
  import { loadPart } from '$games/spec';
  import { api, ask, explainFailure } from '$lib/api';
  import type { PuzzleState } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Empty, Loading, Page, Panel } from '$lib/ui';
  import PuzzleBoard from './PuzzleBoard.svelte';

  let { id }: { id: string } = $props();

  async function load() {
    const request = api.GET('/api/puzzles/{id}', { params: { path: { id } } });
    const puzzle = (await ask(request)) as PuzzleState;
    const [Board, study] = await Promise.all([
      loadPart(puzzle.game, 'Board'),
      loadPart(puzzle.game, 'study'),
    ]);
    return { puzzle, Board, study };
  }
</script>

{#await load()}
  <Page title={t('puzzles.title')}><Loading /></Page>
{:then loaded}
  <PuzzleBoard {...loaded} />
{:catch failure}
  <Page title={t('puzzles.title')}>
    <Panel>
      <Empty text={explainFailure(failure)}>
        <div class="cluster">
          <Button onclick={() => location.reload()}>{t('common.retry')}</Button>
          <Button variant="primary" href="/puzzles">{t('puzzles.more')}</Button>
        </div>
      </Empty>
    </Panel>
  </Page>
{/await}
