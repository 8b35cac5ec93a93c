<!-- Follows a contest, and shows its children once the hall has described it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t, wordProblem } from '$lib/i18n';
  import { Button, Empty, Loading, Page, Panel } from '$lib/ui';
  import { Feed } from './feed.svelte';

  let { id, children }: { id: string; children: Snippet<[Feed]> } = $props();

  const feed = $derived(new Feed(id));
  $effect(() => feed.follow());
</script>

{#if feed.closed}
  <Page title={t('contest.title')} back="/">
    <Panel>
      <Empty text={wordProblem(feed.closed)}>
        <Button variant="primary" href="/">{t('common.home')}</Button>
      </Empty>
    </Panel>
  </Page>
{:else if feed.ready}
  {@render children(feed)}
{:else}
  <main><Loading /></main>
{/if}
