<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import { t } from '$lib/i18n';
  import OneUseLink from '$lib/recovery/OneUseLink.svelte';
  import { Button, Confirm, Panel, toast } from '$lib/ui';

  let open = $state<'add' | 'sign_out' | null>(null);
  const onclose = () => (open = null);

  async function signOutOthers() {
    await ask(api.POST('/api/me/sign-out-others'));
    toast(t('recovery.devices.signed_out'));
    onclose();
  }
</script>

<Panel title={t('recovery.devices.title')}>
  <p class="soft">{t('recovery.devices.why')}</p>
  <div class="cluster">
    <Button icon="plus" onclick={() => (open = 'add')}>{t('recovery.devices.add')}</Button>
    <Button onclick={() => (open = 'sign_out')}>{t('recovery.devices.sign_out')}</Button>
  </div>
</Panel>

{#if open === 'add'}
  <OneUseLink
    title={t('recovery.devices.add')}
    text={t('recovery.devices.how')}
    make={() => ask(api.POST('/api/me/device-link'))}
    {onclose}
  />
{:else if open === 'sign_out'}
  <Confirm
    title={t('recovery.devices.sign_out')}
    text={t('recovery.devices.sure')}
    onconfirm={() => signOutOthers().catch(toastFailure)}
    {onclose}
  />
{/if}

<style>
  .cluster > :global(.button) {
    flex: 1 1 auto;
  }
</style>
