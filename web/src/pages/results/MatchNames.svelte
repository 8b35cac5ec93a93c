<!-- Which member each of a pad's players is. -->
<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import type { PadMatching } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Form } from '$lib/ui';

  const PAD = '/api/circles/{circle_id}/pads/{key}';

  interface Props {
    path: { circle_id: string; key: string };
    matching: PadMatching;
    onchange: () => void;
  }

  let { path, matching, onchange }: Props = $props();

  let users = $derived(matching.users);

  function choose(place: number, user: string | null) {
    users = users.map((each, at) => (at === place ? user : each));
  }

  const attach = () => ask(api.PUT(PAD, { params: { path }, body: { users } })).then(onchange);
  const detach = () => ask(api.DELETE(PAD, { params: { path } })).then(onchange, toastFailure);
</script>

<div class="flow">
  <Form label={t('results.pad.confirm')} submit={attach}>
    {#if matching.attached}<p class="soft">{t('results.pad.already')}</p>{/if}
    <p>{t('results.pad.who')}</p>
    {#each matching.names as name, place (place)}
      <label>
        <b>{name}</b>
        <select bind:value={() => users[place], (user) => choose(place, user)}>
          <option value={null}>{t('results.pad.visitor')}</option>
          {#each matching.members as member (member.id)}
            <option value={member.id}>{member.name || t('common.deleted')}</option>
          {/each}
        </select>
      </label>
    {/each}
  </Form>
  {#if matching.attached}<Button wide onclick={detach}>{t('results.pad.detach')}</Button>{/if}
</div>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--space-2);
    align-items: center;
    overflow-wrap: anywhere;
  }

  select {
    min-height: var(--tap);
    padding: 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-light);
    color: inherit;
    font: inherit;
  }
</style>
