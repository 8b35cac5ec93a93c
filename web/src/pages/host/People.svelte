<script lang="ts">
  import { api, ask } from '$lib/api';
  import type { HostedPerson } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button, Tag, TextField } from '$lib/ui';
  import List from './List.svelte';
  import PersonDialog from './PersonDialog.svelte';

  let name = $state('');
  let chosen = $state.raw<HostedPerson>();
  let changes = $state(0);

  const load = (offset: number) =>
    ask(api.GET('/api/host/people', { params: { query: { name, offset } } }));

  const describe = ({ username, circles }: HostedPerson) =>
    [username, circles.join(t('common.comma'))].filter(Boolean).join(' · ');
</script>

<TextField label={t('host.people.search')} type="search" maxlength={64} bind:value={name} />
{#key `${changes} ${name}`}
  <List {load} empty={t('host.people.none')}>
    {#snippet about(person)}
      <p>
        <b>{person.name}</b>
        {#if person.host}<Tag tone="jade">{t('host.people.host')}</Tag>{/if}
        {#if person.bot}<Tag>{t('common.levels.program')}</Tag>{/if}
        {#if person.access !== 'inside'}
          <Tag>{t(`host.people.is.${person.access}`)}</Tag>
        {:else if person.here}
          <Tag>{t('host.people.here')}</Tag>
        {/if}
      </p>
      {#if describe(person)}<small class="soft">{describe(person)}</small>{/if}
      <small class="soft">
        {t('host.people.since', { hands: person.hands, time: new Date(person.joined_at * 1000) })}
      </small>
    {/snippet}
    {#snippet action(person)}
      {#if person.id !== session.me.id}
        <Button size="small" onclick={() => (chosen = person)}>{t('host.people.manage')}</Button>
      {/if}
    {/snippet}
  </List>
{/key}

{#if chosen}
  <PersonDialog
    person={chosen}
    onchange={() => (changes += 1)}
    onclose={() => (chosen = undefined)}
  />
{/if}
