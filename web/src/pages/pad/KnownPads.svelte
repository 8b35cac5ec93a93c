<!-- The pads that this browser has opened, each with its date and totals. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, ask, toastFailure } from '$lib/api';
  import { i18n, t } from '$lib/i18n';
  import { inHall } from '$lib/root';
  import { Button, Dialog, IconButton, Panel, Points, Tag } from '$lib/ui';
  import { forgetPad, knownPads, updatePad, type KnownPad } from './known';

  let removing = $state.raw<KnownPad>();

  const dates = $derived(
    new Intl.DateTimeFormat(i18n.language, { dateStyle: 'medium', timeStyle: 'short' }),
  );

  onMount(() => {
    // A pad that cannot be read stays as it was last seen, and says why when it is opened.
    void Promise.allSettled(
      knownPads.value.map(async ({ key, summary }) => {
        const query = { known: summary?.version, changed_at: summary?.changed_at };
        const pad = await ask(api.GET('/api/pads/{key}', { params: { path: { key }, query } }));
        if (pad) updatePad(pad); // nothing comes if the known version is still the latest
      }),
    );
  });

  function forget(key: string) {
    forgetPad(key);
    removing = undefined;
  }

  const erase = (key: string) =>
    ask(api.DELETE('/api/pads/{key}', { params: { path: { key } } })).then(
      () => forget(key),
      toastFailure,
    );
</script>

{#if knownPads.value.length}
  <Panel title={t('pad.known')}>
    <ul>
      {#each knownPads.value as known (known.key)}
        {const { key, game, names, editable, summary } = $derived(known)}
        <li>
          <a href={inHall(`/pad/${key}`)}>
            <small class="cluster soft">
              <span>{t(`common.games.${game}`)}</span>
              {#if summary}
                <span>{dates.format(summary.changed_at * 1000)}</span>
                <span>{t('pad.count', { count: summary.hands })}</span>
              {/if}
              {#if !editable}<Tag>{t('pad.following')}</Tag>{/if}
            </small>
            {#each names as name, seat (seat)}
              <span class="player">
                <span>{name}</span>
                {#if summary}<Points value={summary.totals[seat]} />{/if}
              </span>
            {/each}
          </a>
          <IconButton
            icon="trash"
            label={t('pad.remove.title')}
            onclick={() => (removing = known)}
          />
        </li>
      {/each}
    </ul>
  </Panel>
{/if}

{#if removing}
  {const { key, names, editable } = $derived(removing)}
  <Dialog title={t('pad.remove.title')} onclose={() => (removing = undefined)}>
    <div class="flow">
      <b>{names.join(t('common.comma'))}</b>
      <p>{t('pad.remove.forget_text')}</p>
      <Button onclick={() => forget(key)}>{t('pad.remove.forget')}</Button>
      {#if editable}
        <p>{t('pad.remove.erase_text')}</p>
        <Button icon="trash" onclick={() => erase(key)}>{t('pad.remove.erase')}</Button>
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  ul {
    max-height: 18rem;
    margin-top: calc(-1 * var(--space-2));
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    border-top: 1px solid var(--line);
  }

  a {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0 var(--space-1);
    padding: var(--space-2) 0;
    outline-offset: -3px;
    text-decoration: none;
  }

  small {
    grid-column: 1 / -1;
    row-gap: 0;
  }

  .player {
    display: grid;
    line-height: 1.3;
  }

  .player span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
