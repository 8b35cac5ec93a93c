<script lang="ts">
  import { api, ask } from '$lib/api';
  import type { Options } from '$lib/api/schema';
  import { draft } from '$lib/draft.svelte';
  import { clockTime, nextTime } from '$lib/hall/endTime';
  import OptionsForm from '$lib/hall/OptionsForm.svelte';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Stored } from '$lib/stored.svelte';
  import { Form, Page, Panel } from '$lib/ui';

  // A family plays the same way each time.
  const last = new Stored<Options>('room', {
    game: session.games[0].name,
    hands: 8,
    stake: 1,
    clock: null,
    rules: {},
    speed: 'normal',
    public: false,
    spectators: false,
    advice: false,
  });
  const { ends_at } = last.value;
  const form = draft<{ options: Options }>('room', {
    options: { ...last.value, ends_at: ends_at && nextTime(clockTime(ends_at)), public: false },
  });

  async function create() {
    const { id } = await ask(api.POST('/api/tables', { body: form.options }));
    last.value = form.options;
    navigate(`/t/${id}`, { replace: true });
  }
</script>

<Page title={t('room.title')} wide>
  <Panel>
    <Form label={t('room.create')} sticky submit={create}>
      <OptionsForm bind:options={form.options} />
    </Form>
  </Panel>
</Page>
