<script lang="ts">
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  let { onclose }: { onclose: () => void } = $props();

  let code = $state('');

  async function join() {
    const { id } = await ask(api.POST('/api/tables/find', { body: { code } }));
    navigate(`/t/${id}`);
  }
</script>

<Dialog title={t('home.join.title')} {onclose}>
  <Form label={t('home.join.submit')} submit={join}>
    <div class="code">
      <TextField
        label={t('home.join.code')}
        inputmode="numeric"
        autocomplete="off"
        maxlength={32}
        required
        data-autofocus
        bind:value={code}
      />
    </div>
  </Form>
</Dialog>

<style>
  .code :global(input) {
    font-size: 2rem;
    letter-spacing: 0.25em;
    text-align: center;
  }
</style>
