<!-- The grades that members have chosen to show here, and the reader's own choice. -->
<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import type { CircleMember, ShownGrades } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { danName } from '$lib/progress/words';
  import { Button, Panel, Switch, Tag } from '$lib/ui';

  let { circle, members }: { circle: string; members: CircleMember[] } = $props();

  let shown = $state.raw<ShownGrades[]>();
  let showsOwn = $derived(shown?.some(({ user_id }) => user_id === session.me.id) ?? false);

  // svelte-ignore state_referenced_locally (another circle is another page)
  const params = { path: { circle_id: circle } };
  const names = $derived(new Map(members.map(({ id, name }) => [id, name])));
  const listed = $derived(shown?.filter(({ user_id }) => names.has(user_id)) ?? []);

  const load = async () =>
    (shown = await ask(api.GET('/api/circles/{circle_id}/grades', { params })));

  async function show(wanted: boolean) {
    try {
      const body = { shown: wanted };
      await ask(api.PUT('/api/circles/{circle_id}/grades/mine', { params, body }));
      await load();
    } catch (failure) {
      showsOwn = !wanted;
      toastFailure(failure);
    }
  }

  load().catch(() => {}); // the page is whole without them
</script>

<Panel title={t('progress.circle.title')}>
  {#if listed.length}
    <ul>
      {#each listed as { user_id, grades } (user_id)}
        <li class="cluster">
          <b>{names.get(user_id)}</b>
          {#each Object.entries(grades) as [game, { dan }] (game)}
            <Tag tone="jade">{t(`common.games.${game}`)} {danName(dan)}</Tag>
          {:else}
            <Tag>{t('progress.circle.ungraded')}</Tag>
          {/each}
        </li>
      {/each}
    </ul>
  {/if}
  <Switch
    label={t('progress.circle.show')}
    hint={t('progress.circle.hint')}
    disabled={!shown}
    bind:checked={showsOwn}
    onchange={show}
  />
  <Button icon="rise" href="/progress">{t('progress.title')}</Button>
</Panel>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    padding: 0;
  }

  li {
    gap: var(--space-1) var(--space-2);
  }

  b {
    flex: 1 1 auto;
    overflow-wrap: anywhere;
  }
</style>
