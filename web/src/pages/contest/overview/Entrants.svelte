<script lang="ts">
  import { t } from '$lib/i18n';
  import { Empty, Tag, TextField } from '$lib/ui';
  import EntrantDialog from '../director/EntrantDialog.svelte';
  import type { Feed } from '../feed.svelte';
  import { matches } from '../names';
  import Row from '../Row.svelte';

  const SHORT_LIST = 12;

  let { feed }: { feed: Feed } = $props();

  const { entrants, format } = $derived(feed.contest);
  const ready = $derived(entrants.filter(({ status }) => status === 'ready').length);
  let typed = $state('');
  let opened = $state(0);
  const chosen = $derived(entrants.find(({ number }) => number === opened));
</script>

{#if entrants.length}
  <p class="soft">{t('contest.entrants.count', { count: entrants.length, ready })}</p>
  {#if entrants.length > SHORT_LIST || typed}
    <TextField type="search" label={t('contest.entrants.find')} bind:value={typed} />
  {/if}
  <div class="side-by-side">
    {#each entrants.filter(({ label }) => matches(label, typed)) as each (each.number)}
      {const { number, status, replaces } = $derived(each)}
      <Row
        name={feed.nameOf(number)}
        onclick={feed.you.director ? () => (opened = number) : undefined}
      >
        {#if status !== 'ready'}
          <Tag>{t(`contest.statuses.${status}`)}</Tag>
        {:else if format.check_in}
          <Tag tone="jade">{t('contest.statuses.checked_in')}</Tag>
        {/if}
        {#if replaces}
          <small class="soft">
            {t('contest.entrants.replaces', { name: feed.nameOf(replaces) })}
          </small>
        {/if}
      </Row>
    {/each}
  </div>
{:else}
  <Empty text={t('contest.entrants.none')} />
{/if}

{#if chosen}<EntrantDialog {feed} entrant={chosen} onclose={() => (opened = 0)} />{/if}

<style>
  div {
    row-gap: 0;
  }
</style>
