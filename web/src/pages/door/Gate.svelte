<!-- Shown in place of a page to someone whom the door has not let in. -->
<script lang="ts">
  import { api, ask, Refused, toastFailure } from '$lib/api';
  import JoinByCode from '$lib/hall/JoinByCode.svelte';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import ThisIsMe from '$lib/recovery/ThisIsMe.svelte';
  import { currentPath } from '$lib/root';
  import { matchPath } from '$lib/routes';
  import Awaited from '$lib/ui/Awaited.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Empty from '$lib/ui/Empty.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import CredentialsForm from '../account/CredentialsForm.svelte';

  const table = (matchPath('/t/:id', currentPath()) ?? matchPath('/watch/:id', currentPath()))?.id;
  const { access } = $derived(session.me);
  const why = $derived(access === 'removed' || access === 'banned' ? access : 'not_invited');

  let open = $state<'code' | 'sign_in' | null>(null);
  let username = $state('');
  const onclose = () => (open = null);

  async function useInvitation(table: string) {
    await ask(api.POST('/api/door', { body: { table } }));
    await session.arrive();
  }

  /** The last page may have let this visitor in. One who was removed must ask again on purpose. */
  async function tryTheDoor() {
    if (!table || session.me.access !== 'outside') return session.arrive();
    await useInvitation(table).catch((failure: unknown) => {
      if (!(failure instanceof Refused)) throw failure;
    });
  }

  async function circlesAskedToJoin() {
    await tryTheDoor();
    return session.me.access === 'outside' ? ask(api.GET('/api/me/circles')) : [];
  }

  const trying = circlesAskedToJoin();
</script>

<svelte:head><title>{t('common.name')}</title></svelte:head>

<main class="flow">
  <h1>{t('common.name')}</h1>
  <Awaited promise={trying}>
    {#snippet children(circles)}
      <Panel>
        <Empty text={t(`door.errors.${why}`)} />
        {#each circles as { id, name } (id)}
          <Button variant="jade" wide href="/c/{id}">{t('door.asked', { name })}</Button>
        {/each}
        {#if access !== 'banned'}
          {#if table && access === 'removed'}
            <Button variant="jade" wide onclick={() => useInvitation(table).catch(toastFailure)}>
              {t('door.come_in')}
            </Button>
          {:else if table}
            <ThisIsMe where={{ table }} variant="jade" wide />
          {/if}
          <Button variant="primary" size="large" icon="keypad" wide onclick={() => (open = 'code')}>
            {t('home.join.title')}
          </Button>
          <Button wide onclick={() => (open = 'sign_in')}>{t('account.modes.sign_in.tab')}</Button>
          <p class="soft">{t('door.lost')}</p>
        {/if}
      </Panel>
      {#if access === 'outside'}<p class="soft">{t('door.for_host')}</p>{/if}
    {/snippet}
  </Awaited>
</main>

{#if open === 'code'}
  <JoinByCode {onclose} />
{:else if open === 'sign_in'}
  <Dialog title={t('account.modes.sign_in.submit')} {onclose}>
    <CredentialsForm mode="sign_in" bind:username />
  </Dialog>
{/if}

<style>
  main {
    max-width: 30rem;
    margin: 0 auto;
    padding: var(--page-padding);
  }

  h1 {
    padding-top: var(--space-4);
    font-family: var(--font-display);
  }

  h1,
  p {
    text-align: center;
  }

  p {
    font-size: var(--text-sm);
  }
</style>
