<script lang="ts">
  import { t, wordProblem } from '$lib/i18n';
  import { Button, Empty, Loading, Page, Panel } from '$lib/ui';
  import { Feed } from './feed.svelte';
  import Overview from './Overview.svelte';
  import { leaveCircle } from './roles';

  let { id }: { id: string } = $props();

  const feed = new Feed();
  $effect(() => feed.follow(id));
</script>

{#if feed.closed}
  <Page title={t('circle.title')} back="/">
    <Panel>
      <Empty text={wordProblem(feed.closed)}>
        <Button variant="primary" href="/">{t('common.home')}</Button>
      </Empty>
    </Panel>
  </Page>
{:else if feed.details}
  <Overview details={feed.details} tables={feed.tables} here={feed.here} />
{:else if feed.pendingIn}
  <Page title={feed.pendingIn} back="/">
    <Panel>
      <Empty text={t('circle.join.waiting')}>
        <Button variant="quiet" onclick={() => leaveCircle(id)}>{t('circle.join.withdraw')}</Button>
      </Empty>
    </Panel>
  </Page>
{:else}
  <main><Loading /></main>
{/if}
