<!-- A pasted list is read back for checking before anybody is entered. -->
<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import type { ListedName, NewEntrants } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Stored } from '$lib/stored.svelte';
  import { Awaited, Button, Dialog, Form, Labelled, Switch } from '$lib/ui';
  import type { Feed } from '../feed.svelte';

  let { feed, onclose }: { feed: Feed; onclose: () => void } = $props();

  const pasted = new Stored('contest-list', '');
  const circles = ask(api.GET('/api/me/circles'));
  let found = $state<(ListedName & { wanted: boolean })[]>();
  const names = $derived((found ?? []).flatMap(({ name, wanted }) => (wanted ? name : [])));

  async function read() {
    const request = { params: feed.params(), body: { text: pasted.value } };
    const listed = await ask(api.POST('/api/contests/{contest_id}/list', request));
    // Pasting a longer copy of the same list must not enter everybody twice.
    found = listed.map((each) => ({ ...each, wanted: each.valid && !each.repeated }));
  }

  async function add(body: NewEntrants) {
    await ask(api.POST('/api/contests/{contest_id}/entrants', { params: feed.params(), body }));
    if (!body.circle) pasted.value = '';
    onclose();
  }

  function hintFor({ valid, repeated }: ListedName): string | undefined {
    if (!valid) return t('contest.add.invalid');
    return repeated ? t('contest.add.repeated') : undefined;
  }
</script>

<Dialog title={t('contest.add.title')} {onclose}>
  {#if found}
    <Form
      label={t('contest.add.submit', { count: names.length })}
      sticky
      submit={() => add({ names })}
    >
      <div class="names">
        {#each found as each, index (index)}
          <Switch
            label={each.name}
            hint={hintFor(each)}
            disabled={!each.valid}
            bind:checked={each.wanted}
          />
        {/each}
      </div>
      <Button variant="quiet" icon="edit" onclick={() => (found = undefined)}>
        {t('contest.add.edit')}
      </Button>
    </Form>
  {:else}
    <div class="flow">
      <Form label={t('contest.add.read')} submit={read}>
        <Labelled
          label={t('contest.add.names')}
          hint={t(`contest.add.hint.${feed.contest.format.venue}`)}
        >
          <textarea rows="6" required bind:value={pasted.value}></textarea>
        </Labelled>
      </Form>
      <Awaited promise={circles}>
        {#snippet children(own)}
          {#each own.filter(({ role }) => role !== 'pending') as { id, name } (id)}
            <Button
              icon="person"
              onclick={() => add({ names: [], circle: id }).catch(toastFailure)}
            >
              {t('contest.add.circle', { name })}
            </Button>
          {/each}
        {/snippet}
      </Awaited>
    </div>
  {/if}
</Dialog>

<style>
  .names {
    display: grid;
    gap: var(--space-1);
  }
</style>
