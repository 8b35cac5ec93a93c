<script lang="ts">
  import { api, ask } from '$lib/api';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Dialog, Form, TextField, toast } from '$lib/ui';

  let { onclose }: { onclose: () => void } = $props();

  let password = $state('');

  async function submit() {
    await ask(api.POST('/api/me/delete', { body: { password: password || null } }));
    session.forgetAccount();
    await session.arrive();
    toast(t('account.delete.done'));
    onclose();
  }
</script>

<Dialog title={t('account.delete.title')} {onclose}>
  <Form label={t('account.delete.submit')} {submit}>
    <p>{t('account.delete.text')}</p>
    {#if session.me.username}
      <TextField
        label={t('account.password.label')}
        type="password"
        autocomplete="current-password"
        required
        bind:value={password}
      />
    {/if}
  </Form>
</Dialog>
