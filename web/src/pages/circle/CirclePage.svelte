<script lang="ts">
  import { toastFailure } from '$lib/api';
  import { session } from '$lib/hall/session.svelte';
  import Closed from '$lib/hall/Closed.svelte';
  import { t } from '$lib/i18n';
  import ThisIsMe from '$lib/recovery/ThisIsMe.svelte';
  import { Button, Empty, Loading, Page, Panel } from '$lib/ui';
  import { Feed } from './feed.svelte';
  import Overview from './Overview.svelte';
  import { leaveCircle } from './roles';

  let { id }: { id: string } = $props();

  const feed = new Feed();
  $effect(() => feed.follow(id));

  // Becoming a member has let this visitor into the hall.
  const newlyIn = $derived(!!feed.details && !feed.closed && !session.inside);
  $effect(() => {
    if (newlyIn) session.arrive().catch(toastFailure);
  });
</script>

{#if feed.closed}
  <Closed title={t('circle.title')} problem={feed.closed} />
{:else if feed.details}
  <Overview details={feed.details} tables={feed.tables} here={feed.here} />
{:else if feed.pendingIn}
  <Page title={t('circle.title')} back="/">
    <Panel>
      <Empty text={t('circle.join.waiting', { name: feed.pendingIn })}>
        <ThisIsMe where={{ circle: id }} />
        <Button variant="quiet" onclick={() => leaveCircle(id)}>{t('circle.join.withdraw')}</Button>
      </Empty>
    </Panel>
  </Page>
{:else}
  <main><Loading /></main>
{/if}
