<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import FaceDialog from '$lib/faces/FaceDialog.svelte';
  import Rename from '$lib/hall/Rename.svelte';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button, Page, Panel, Tag, toast } from '$lib/ui';
  import VoiceDialog from '$lib/voices/VoiceDialog.svelte';
  import Avatar from '$table/Avatar.svelte';
  import ChangePassword from './ChangePassword.svelte';
  import Credentials from './Credentials.svelte';
  import DeleteAccount from './DeleteAccount.svelte';
  import Devices from './Devices.svelte';

  const { me } = $derived(session);
  let open = $state<'nickname' | 'face' | 'voice' | 'password' | 'delete' | null>(null);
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
      <span class="face"><Avatar name={me.nickname} face={me.face} /></span>
      <p class="who">
        <b>{me.nickname}</b>
        <Tag>
          {me.username ? t('account.signed_in_as', { name: me.username }) : t('account.guest')}
        </Tag>
      </p>
      <Button icon="edit" onclick={() => (open = 'nickname')}>
        {t('account.nickname.change')}
      </Button>
      <Button icon="person" onclick={() => (open = 'face')}>{t('face.title')}</Button>
      <Button icon="voice" onclick={() => (open = 'voice')}>{t('voice.title')}</Button>
      <Button icon="rise" href="/progress">{t('progress.title')}</Button>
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
{:else if open === 'face'}
  <FaceDialog {onclose} />
{:else if open === 'voice'}
  <VoiceDialog {onclose} />
{:else if open === 'password'}
  <ChangePassword {onclose} />
{:else if open === 'delete'}
  <DeleteAccount {onclose} />
{/if}

<style>
  .cluster > :global(.button) {
    flex: 1 1 auto;
  }

  .face {
    width: 56px;
    height: 56px;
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
