<script lang="ts">
  import { api, ask } from '$lib/api';
  import type { NewContest } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Stored } from '$lib/stored.svelte';
  import { Form, Page, Panel, TextField } from '$lib/ui';
  import { usualFormat } from './format';
  import FormatFields from './FormatFields.svelte';

  /** It outlasts a reload, and is next Saturday's starting point too. */
  const draft = new Stored<NewContest>('new-contest', {
    name: '',
    format: usualFormat(session.games[0].name),
  });
  const body = $state(draft.value);
  $effect(() => void (draft.value = $state.snapshot(body)));

  async function found() {
    const { contest } = await ask(api.POST('/api/contests', { body }));
    draft.value = { ...draft.value, name: '' };
    navigate(`/contest/${contest.id}`, { replace: true });
  }
</script>

<Page title={t('contest.new.title')} wide>
  <p class="soft">{t('contest.new.text')}</p>
  <Panel>
    <Form label={t('contest.new.submit')} sticky submit={found}>
      <TextField
        label={t('contest.format.name')}
        placeholder={t('contest.format.example')}
        required
        bind:value={body.name}
      />
      <FormatFields bind:format={body.format} />
    </Form>
  </Panel>
</Page>
