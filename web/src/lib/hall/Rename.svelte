<script lang="ts">
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Dialog, Form, TextField } from '$lib/ui';
  import { session } from './session.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let nickname = $state(session.unnamed ? '' : session.me.nickname);

  async function rename() {
    session.me = await ask(api.PATCH('/api/me', { body: { nickname } }));
    onclose();
  }
</script>

<Dialog title={t('account.nickname.change')} {onclose}>
  <Form label={t('account.nickname.save')} submit={rename}>
    <TextField
      label={t('account.nickname.label')}
      hint={t('account.nickname.hint')}
      required
      data-autofocus
      bind:value={nickname}
    />
  </Form>
</Dialog>
