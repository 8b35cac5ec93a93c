<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import { nameOf } from '$lib/hall/players';
  import { t } from '$lib/i18n';
  import { Button, Confirm, Tag } from '$lib/ui';
  import List from './List.svelte';

  let closing = $state('');
  let changes = $state(0);

  const load = (offset: number) =>
    ask(api.GET('/api/host/tables', { params: { query: { offset } } }));

  async function close() {
    await ask(api.DELETE('/api/host/tables/{id}', { params: { path: { id: closing } } }));
    closing = '';
    changes += 1;
  }
</script>

{#key changes}
  <List {load} empty={t('host.tables.none')}>
    {#snippet about({ summary, circle_name, active_at })}
      {const names = $derived(summary.seats.map((player, seat) => player && nameOf(player, seat)))}
      {const when = $derived(t('history.when', { time: new Date(active_at * 1000) }))}
      <p>
        <b>{t(`common.games.${summary.options.game}`)}</b>
        <Tag>{t(`home.phases.${summary.phase}`)}</Tag>
      </p>
      <small class="soft">{names.filter(Boolean).join(t('common.comma'))}</small>
      <small class="soft">{[circle_name, when].filter(Boolean).join(' · ')}</small>
    {/snippet}
    {#snippet action({ summary })}
      <Button size="small" onclick={() => (closing = summary.id)}>{t('host.tables.close')}</Button>
    {/snippet}
  </List>
{/key}

{#if closing}
  <Confirm
    title={t('host.tables.close')}
    text={t('host.tables.sure')}
    onconfirm={() => close().catch(toastFailure)}
    onclose={() => (closing = '')}
  />
{/if}
