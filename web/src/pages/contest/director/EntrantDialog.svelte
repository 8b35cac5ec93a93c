<script lang="ts">
  import { untrack } from 'svelte';
  import { api, ask, toastFailure } from '$lib/api';
  import type { ContestEntrant, EntrantChange } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Dialog, Form, Labelled, TextField } from '$lib/ui';
  import type { Feed } from '../feed.svelte';

  const ENTRANT = '/api/contests/{contest_id}/entrants/{number}';

  let { feed, entrant, onclose }: { feed: Feed; entrant: ContestEntrant; onclose: () => void } =
    $props();

  const { number, status, checked_in, claim, drawn } = $derived(entrant);
  const params = $derived(feed.params(number));
  const active = $derived(feed.contest.phase !== 'finished' && status !== 'replaced');
  const reserves = $derived(
    feed.contest.entrants.filter(
      (each) => !each.drawn && !each.replaces && each.status !== 'withdrawn',
    ),
  );
  let form = $state<'rename' | 'substitute' | 'release'>();
  let name = $state(untrack(() => entrant.name));
  let by = $state(0);
  /** The claim that the director was asked about, which a newer one must outlive. */
  let release = $state('');

  const change = (body: EntrantChange) => ask(api.PATCH(ENTRANT, { params, body })).then(onclose);
  const set = (body: EntrantChange) => change(body).catch(toastFailure);
  const remove = () => ask(api.DELETE(ENTRANT, { params })).then(onclose, toastFailure);
  const substitute = () =>
    ask(api.PUT(`${ENTRANT}/substitute`, { params, body: { by } })).then(onclose);
</script>

<Dialog title={feed.nameOf(number)} {onclose}>
  {#if form === 'rename'}
    <Form label={t('common.save')} submit={() => change({ name })}>
      <TextField label={t('contest.standings.name')} required bind:value={name} />
    </Form>
  {:else if form === 'release'}
    <Form label={t('contest.entrant.release.label')} submit={() => change({ release })}>
      <p>{t('contest.entrant.release.text')}</p>
    </Form>
  {:else if form === 'substitute' && reserves.length}
    <Form label={t('contest.entrant.substitute.label')} submit={substitute}>
      <Labelled
        label={t('contest.entrant.substitute.by')}
        hint={t('contest.entrant.substitute.text')}
      >
        <select required bind:value={by}>
          {#each reserves as each (each.number)}<option value={each.number}>
              {each.label}
            </option>{/each}
        </select>
      </Labelled>
    </Form>
  {:else if form === 'substitute'}
    <p>{t('contest.entrant.substitute.none')}</p>
  {:else}
    <div class="flow">
      {#if active && feed.contest.format.check_in}
        <Button
          variant={checked_in ? 'secondary' : 'primary'}
          onclick={() => set({ checked_in: !checked_in })}
        >
          {t(`contest.entrant.${checked_in ? 'check_out' : 'check_in'}`)}
        </Button>
      {/if}
      <Button icon="edit" onclick={() => (form = 'rename')}>{t('contest.entrant.rename')}</Button>
      {#if active}
        {#if status === 'withdrawn'}
          <Button icon="undo" onclick={() => set({ withdrawn: false })}>
            {t('contest.entrant.return')}
          </Button>
        {:else}
          <Button icon="leave" onclick={() => set({ withdrawn: true })}>
            {t('contest.entrant.withdraw.title')}
          </Button>
        {/if}
        {#if claim}
          <Button icon="person" onclick={() => ([form, release] = ['release', claim])}>
            {t('contest.entrant.release.label')}
          </Button>
        {/if}
        {#if drawn}
          <Button icon="sort" onclick={() => (form = 'substitute')}>
            {t('contest.entrant.substitute.label')}
          </Button>
        {:else}
          <Button variant="quiet" icon="trash" onclick={remove}>
            {t('contest.entrant.remove')}
          </Button>
        {/if}
      {/if}
    </div>
  {/if}
</Dialog>
