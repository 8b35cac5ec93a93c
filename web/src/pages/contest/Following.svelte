<!-- Follows a contest, and shows its children once the hall has described it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Closed from '$lib/hall/Closed.svelte';
  import { t } from '$lib/i18n';
  import { Loading } from '$lib/ui';
  import { Feed } from './feed.svelte';

  let { id, children }: { id: string; children: Snippet<[Feed]> } = $props();

  const feed = $derived(new Feed(id));
  $effect(() => feed.follow());
</script>

{#if feed.closed}
  <Closed title={t('contest.title')} problem={feed.closed} />
{:else if feed.ready}
  {@render children(feed)}
{:else}
  <main><Loading /></main>
{/if}
