<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import Rename from '$lib/hall/Rename.svelte';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button, Page, Panel, Tag, toast } from '$lib/ui';
  import ChangePassword from './ChangePassword.svelte';
  import Credentials from './Credentials.svelte';
  import DeleteAccount from './DeleteAccount.svelte';
  import Devices from './Devices.svelte';

  const { me } = $derived(session);
  let open = $state<'nickname' | 'password' | 'delete' | null>(null);
  const onclose = () => (open = null);

  async function signOut() {
    await ask(api.POST('/api/sign-out'));
    session.forgetAccount();
    await session.arrive();
    toast(t('account.signed_out'));
  }
</script>

<Page title={t('account.title')}>
  <Panel>
    <div class="cluster">
      <span class="seal" aria-hidden="true">{[...me.nickname][0]}</span>
      <p class="who">
        <b>{me.nickname}</b>
        <Tag>
          {me.username ? t('account.signed_in_as', { name: me.username }) : t('account.guest')}
        </Tag>
      </p>
      <Button icon="edit" onclick={() => (open = 'nickname')}>
        {t('account.nickname.change')}
      </Button>
    </div>
    {#if me.username}
      <div class="cluster">
        <Button icon="list" href="/history">{t('history.title')}</Button>
        <Button icon="lock" onclick={() => (open = 'password')}>
          {t('account.password.change')}
        </Button>
        <Button icon="leave" onclick={() => signOut().catch(toastFailure)}>
          {t('account.sign_out')}
        </Button>
      </div>
    {/if}
  </Panel>
  {#if me.host}<Button icon="shield" size="large" href="/host">{t('host.title')}</Button>{/if}
  <Devices />
  {#if !me.username}<Panel><Credentials /></Panel>{/if}
  <div class="farewell">
    <Button variant="quiet" size="small" icon="trash" onclick={() => (open = 'delete')}>
      {t('account.delete.title')}
    </Button>
  </div>
</Page>

{#if open === 'nickname'}
  <Rename {onclose} />
{:else if open === 'password'}
  <ChangePassword {onclose} />
{:else if open === 'delete'}
  <DeleteAccount {onclose} />
{/if}

<style>
  .seal {
    display: grid;
    place-items: center;
    width: 56px;
    height: 56px;
    border-radius: 50%;
    background: var(--jade-600);
    box-shadow:
      inset 0 0 0 3px var(--jade-600),
      inset 0 0 0 4px var(--jade-300);
    color: var(--paper);
    font-size: 26px;
  }

  .who {
    flex: 1 1 7rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    font-size: var(--text-lg);
    line-height: 1.3;
  }

  .farewell {
    text-align: center;
  }
</style>
