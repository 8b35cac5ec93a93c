<script lang="ts">
  import { api, ask } from '$lib/api';
  import { draft } from '$lib/draft.svelte';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Form, Page, Panel, Switch, TextField } from '$lib/ui';
  import GamesField, { usualOptions } from './GamesField.svelte';

  const body = draft('circle', {
    name: '',
    games: session.games.map(({ name }) => usualOptions(name)),
    notice: '',
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    approval: false,
  });
  const founder = draft('founder', { nickname: '' });

  async function found() {
    if (session.unnamed) session.me = await ask(api.PATCH('/api/me', { body: founder }));
    const { id } = await ask(api.POST('/api/circles', { body }));
    navigate(`/c/${id}?invite`, { replace: true });
  }
</script>

<Page title={t('circle.new.title')}>
  <p class="soft">{t('circle.new.text')}</p>
  <Panel>
    <Form label={t('circle.new.submit')} sticky submit={found}>
      <TextField
        label={t('circle.settings.name')}
        placeholder={t('circle.settings.example')}
        required
        bind:value={body.name}
      />
      {#if session.unnamed}
        <TextField
          label={t('circle.join.name')}
          placeholder={t('circle.join.example')}
          required
          bind:value={founder.nickname}
        />
      {/if}
      <GamesField bind:games={body.games} />
      <Switch
        label={t('circle.settings.approval')}
        hint={t('circle.settings.approval_hint')}
        bind:checked={body.approval}
      />
    </Form>
  </Panel>
</Page>
