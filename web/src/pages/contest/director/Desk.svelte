<!-- The director's panel: the next step of the day, and the tools beside it. -->
<script lang="ts">
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button, Panel } from '$lib/ui';
  import type { Feed } from '../feed.svelte';
  import AddEntrants from './AddEntrants.svelte';
  import EntryDialog from './EntryDialog.svelte';
  import NextStep from './NextStep.svelte';

  let { feed }: { feed: Feed } = $props();

  const { id, contest, latest } = $derived(feed);
  let open = $state<'link' | 'add'>();
  const onclose = () => (open = undefined);
</script>

<Panel title={t('contest.desk.title')}>
  <NextStep {feed} oninvite={() => (open = 'link')} />
  <div class="cluster">
    {#if contest.phase !== 'finished'}
      <Button icon="share" onclick={() => (open = 'link')}>{t('contest.link.title')}</Button>
      <Button icon="plus" onclick={() => (open = 'add')}>{t('contest.add.title')}</Button>
    {/if}
    {#if latest && latest.phase !== 'ended'}
      <Button icon="list" href="/contest/{id}/slips">{t('contest.slips.title')}</Button>
    {/if}
    <Button icon="eye" href="/contest/{id}/board">{t('contest.board.title')}</Button>
  </div>
  {#if !latest && !session.me.username}
    <Button variant="quiet" size="small" href="/account">{t('contest.desk.keep')}</Button>
  {/if}
</Panel>

{#if open === 'link'}
  <EntryDialog {feed} {onclose} />
{:else if open === 'add'}
  <AddEntrants {feed} {onclose} />
{/if}

<style>
  div > :global(*) {
    flex: 1 1 auto;
  }
</style>
