<script lang="ts">
  import { untrack } from 'svelte';
  import { api, ask, toastFailure } from '$lib/api';
  import { rebased } from '$lib/hall/rebase';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Button, Confirm, Form, TextField } from '$lib/ui';
  import type { Feed } from '../feed.svelte';
  import FormatFields from './FormatFields.svelte';

  let { feed }: { feed: Feed } = $props();

  let seen = untrack(() => feed.contest);
  let name = $state(seen.name);
  let format = $state(seen.format);
  let deleting = $state(false);

  // What another device changes meanwhile shows here, and is not undone by saving.
  $effect(() => {
    const latest = feed.contest;
    if (latest.version === seen.version) return;
    if (latest.name !== seen.name) name = latest.name;
    format = untrack(() => rebased(seen.format, format, latest.format));
    seen = latest;
  });

  async function save() {
    const body = { name, format, version: seen.version };
    await ask(api.PATCH('/api/contests/{contest_id}', { params: feed.params(), body }));
    navigate(`/contest/${feed.id}`, { replace: true });
  }

  function erase() {
    ask(api.DELETE('/api/contests/{contest_id}', { params: feed.params() })).then(
      () => navigate('/contests', { replace: true }),
      toastFailure,
    );
  }
</script>

<Form label={t('common.save')} sticky submit={save}>
  <TextField label={t('contest.format.name')} required bind:value={name} />
  <FormatFields fixed={feed.rounds.length > 0} bind:format />
</Form>
{#if feed.contest.phase === 'entry'}
  <Button variant="quiet" icon="trash" onclick={() => (deleting = true)}>
    {t('contest.settings.delete.title')}
  </Button>
{/if}

{#if deleting}
  <Confirm
    title={t('contest.settings.delete.title')}
    text={t('contest.settings.delete.text')}
    onconfirm={erase}
    onclose={() => (deleting = false)}
  />
{/if}
