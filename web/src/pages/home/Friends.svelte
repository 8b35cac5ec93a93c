<script lang="ts">
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Button, Dialog, Form, TextField } from '$lib/ui';
  import Section from './Section.svelte';

  let joining = $state(false);
  let code = $state('');

  async function join() {
    const { id } = await ask(api.POST('/api/tables/find', { body: { code } }));
    navigate(`/t/${id}`);
  }
</script>

<Section title={t('home.friends.title')}>
  <p class="soft">{t('home.friends.text')}</p>
  <div class="cluster">
    <Button size="large" icon="plus" href="/new">{t('room.title')}</Button>
    <Button size="large" icon="keypad" onclick={() => (joining = true)}>
      {t('home.join.title')}
    </Button>
  </div>
</Section>

{#if joining}
  <Dialog title={t('home.join.title')} onclose={() => (joining = false)}>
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
{/if}

<style>
  .cluster {
    margin-top: var(--space-1);
  }

  .cluster > :global(*) {
    flex: 1 1 auto;
    padding: 0 var(--space-3);
  }

  .code :global(input) {
    font-size: 2rem;
    letter-spacing: 0.25em;
    text-align: center;
  }
</style>
