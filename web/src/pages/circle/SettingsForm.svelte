<script lang="ts" module>
  import { api, ask, Refused } from '$lib/api';
  import { inCircle } from '$lib/circles/circles';

  export const fetchCircle = (id: string) =>
    ask(api.GET('/api/circles/{circle_id}', { params: inCircle(id) }));
</script>

<script lang="ts">
  import type { Circle } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Form, Labelled, Switch, TextField } from '$lib/ui';
  import GamesField from './GamesField.svelte';

  const FIELDS = ['name', 'notice', 'games', 'approval', 'time_zone'] as const;
  const NOTICE_MOST = 300;

  let { circle }: { circle: Circle } = $props();

  // svelte-ignore state_referenced_locally (a draft starts from the circle as it was)
  const draft: Circle = $state(JSON.parse(JSON.stringify(circle)));
  /** An older browser lists no zones, and offers only its own. */
  const known = (Intl as { supportedValuesOf?(key: string): string[] }).supportedValuesOf;
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // svelte-ignore state_referenced_locally (the same)
  const zones = new Set([circle.time_zone, own, ...(known?.('timeZone') ?? [])]);

  /** Only what was edited is sent, so that nothing else undoes another manager's change. */
  async function save() {
    const edited = FIELDS.filter((f) => JSON.stringify(draft[f]) !== JSON.stringify(circle[f]));
    const body = Object.fromEntries([...edited, 'version' as const].map((f) => [f, draft[f]]));
    try {
      await ask(api.PATCH('/api/circles/{circle_id}', { params: inCircle(circle.id), body }));
    } catch (failure) {
      if (failure instanceof Refused && failure.problem.code === 'circle.errors.changed') {
        draft.version = (await fetchCircle(circle.id)).version;
      }
      throw failure;
    }
    navigate(`/c/${circle.id}`, { replace: true });
  }
</script>

<Form label={t('common.save')} sticky submit={save}>
  <TextField label={t('circle.settings.name')} required bind:value={draft.name} />
  <Labelled label={t('circle.settings.notice')}>
    <textarea
      rows="3"
      maxlength={NOTICE_MOST}
      placeholder={t('circle.settings.notice_example')}
      bind:value={draft.notice}></textarea>
  </Labelled>
  <GamesField bind:games={draft.games} />
  <Switch
    label={t('circle.settings.approval')}
    hint={t('circle.settings.approval_hint')}
    bind:checked={draft.approval}
  />
  <Labelled label={t('circle.settings.time_zone')} hint={t('circle.settings.time_zone_hint')}>
    <select bind:value={draft.time_zone}>
      {#each zones as zone (zone)}<option>{zone}</option>{/each}
    </select>
  </Labelled>
</Form>
