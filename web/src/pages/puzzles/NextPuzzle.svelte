<!-- Asks the hall for a puzzle that fits the address's query, and gives way to it. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Awaited, Button, Empty, Loading, Page, Panel } from '$lib/ui';

  let { game }: { game: string } = $props();

  let left = false;
  onDestroy(() => (left = true));

  async function find() {
    const { search } = location;
    const query = { ...Object.fromEntries(new URLSearchParams(search)), game };
    const { id } = await ask(api.GET('/api/puzzles/next', { params: { query } }));
    // The query goes along, so that the puzzle after it is of the same sort.
    if (id && !left) navigate(`/puzzles/${id}${search}`, { replace: true });
    return id;
  }
</script>

<Page title={t('puzzles.title')}>
  <Awaited promise={find()}>
    {#snippet children(id)}
      {#if id}
        <Loading />
      {:else}
        <Panel>
          <Empty text={t('puzzles.due.done')}>
            <Button variant="primary" href="/puzzles">{t('puzzles.more')}</Button>
          </Empty>
        </Panel>
      {/if}
    {/snippet}
  </Awaited>
</Page>
