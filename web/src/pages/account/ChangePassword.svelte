<script lang="ts">
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Dialog, Form, TextField, toast } from '$lib/ui';

  let { onclose }: { onclose: () => void } = $props();

  const body = $state({ old: '', new: '' });

  async function submit() {
    await ask(api.POST('/api/me/password', { body }));
    toast(t('account.password.changed'));
    onclose();
  }
</script>

<Dialog title={t('account.password.change')} {onclose}>
  <Form label={t('common.save')} {submit}>
    <TextField
      label={t('account.password.old')}
      type="password"
      autocomplete="current-password"
      required
      data-autofocus
      bind:value={body.old}
    />
    <TextField
      label={t('account.password.new')}
      hint={t('account.password.hint')}
      type="password"
      autocomplete="new-password"
      required
      bind:value={body.new}
    />
  </Form>
</Dialog>
