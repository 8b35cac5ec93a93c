<!-- Before the first deal, and for a latecomer who may not watch. -->
<script lang="ts">
  import type { RoomFrame } from '$lib/api/schema';
  import LevelChoice from '$lib/hall/LevelChoice.svelte';
  import Preferences from '$lib/hall/Preferences.svelte';
  import { played } from '$lib/hall/played';
  import { t } from '$lib/i18n';
  import { Button, Dialog, IconButton, Page, Panel } from '$lib/ui';
  import Countdown from '../Countdown.svelte';
  import { leave } from '../leave';
  import RulesDialog from '../RulesDialog.svelte';
  import { ourselves, wordAwaited, wordProspect } from '../seating';
  import type { Table } from '../table.svelte';
  import TalkButton from '../talk/TalkButton.svelte';
  import CircleActions from './CircleActions.svelte';
  import EditOptions from './EditOptions.svelte';
  import Invite from './Invite.svelte';
  import Seats from './Seats.svelte';
  import Terms from './Terms.svelte';

  let { table, place }: { table: Table; place: RoomFrame } = $props();

  const { room } = $derived(place);
  const { game } = $derived(room.options);
  const us = $derived(ourselves(place));
  const arranging = $derived(room.phase === 'waiting' && room.kind === 'room');
  const hosting = $derived(arranging && us?.owner);
  const empty = $derived(room.seats.filter((occupant) => !occupant).length);
  let level = $derived(game && 'normal'); // a change of game resets it: a host's own bot plays only one
  let open = $state<'rules' | 'options' | 'invite' | 'settings' | null>(null);
  const onclose = () => (open = null);

  const status = $derived.by(() => {
    const prospect = wordProspect(place);
    if (prospect) return prospect;
    if (empty) return t('room.status.empty', { count: empty });
    if (us && !us.ready) return t('room.status.get_ready');
    return wordAwaited(room);
  });
</script>

<Page title={t(`common.games.${game}`)} back="/" wide>
  {#snippet actions()}
    <IconButton icon="settings" label={t('settings.title')} onclick={() => (open = 'settings')} />
    {#if us || place.promised !== null}
      <Button size="small" variant="quiet" icon="leave" onclick={() => leave(room.id)}>
        {t('room.leave')}
      </Button>
    {/if}
  {/snippet}

  <Seats {table} {place} {level} />
  <div class="start">
    <div class="status">
      <p role="status">{status}</p>
      <TalkButton {table} {place} />
    </div>
    {#if table.startsAt !== null && empty}
      <Countdown until={table.startsAt} word={(seconds) => t('room.status.bots_in', { seconds })} />
    {/if}
    <div class="cluster">
      {#if place.may_hurry}
        <Button size="large" variant="jade" onclick={() => table.send({ type: 'hurry' })}>
          {t('table.hurry.vote')}
        </Button>
      {/if}
      {#if room.paused && (us || place.promised !== null)}
        <Button size="large" onclick={() => table.send({ type: 'pause', paused: false })}>
          {t('table.paused.resume')}
        </Button>
      {/if}
      {#if room.code && empty}
        <Button size="large" variant="jade" class="invite" onclick={() => (open = 'invite')}>
          {t('room.invite.title')}
        </Button>
      {/if}
      {#if room.circle && us && arranging && empty}
        <CircleActions {table} {room} circle={room.circle} {us} />
      {/if}
      {#if hosting && empty}
        <Button size="large" onclick={() => table.send({ type: 'add_bot', seat: null, level })}>
          {t('room.fill')}
        </Button>
      {/if}
      {#if us && room.phase !== 'playing' && ((arranging && !room.circle) || !us.ready)}
        <Button
          size="large"
          variant={us.ready ? 'secondary' : 'primary'}
          onclick={() => table.send({ type: 'ready', ready: !us.ready })}
        >
          {us.ready ? t('room.unready') : t('room.ready')}
        </Button>
      {/if}
    </div>
  </div>

  <div class="side-by-side panels">
    {#if room.code}<Panel title={t('room.invite.title')}><Invite {room} /></Panel>{/if}
    <Panel title={t('room.terms_title')}>
      <Terms {room} />
      {#if hosting && empty}<LevelChoice {game} bind:value={level} />{/if}
      <div class="cluster">
        <Button icon="book" onclick={() => (open = 'rules')}>{t('rules.link')}</Button>
        {#if !played(game).value}
          <Button icon="hint" href="/learn/{game}">{t('guide.offer')}</Button>
        {/if}
        {#if hosting}
          <Button icon="settings" onclick={() => (open = 'options')}>{t('room.edit_title')}</Button>
        {/if}
      </div>
    </Panel>
  </div>
  {#if us?.owner && room.banned.length}
    <Panel title={t('room.banned.title')}>
      <div class="cluster">
        {#each room.banned as { key, name } (key)}
          <Button onclick={() => table.send({ type: 'unban', key })}>
            {t('room.banned.undo', { name: name || t('common.deleted') })}
          </Button>
        {/each}
      </div>
    </Panel>
  {/if}
</Page>

{#if open === 'rules'}
  <RulesDialog options={room.options} {onclose} />
{:else if open === 'invite'}
  <Dialog title={t('room.invite.title')} {onclose}><Invite {room} /></Dialog>
{:else if open === 'settings'}
  <Dialog title={t('settings.title')} {onclose}><div class="flow"><Preferences /></div></Dialog>
{:else if open === 'options'}
  <EditOptions {table} agreed={room.options} {onclose} />
{/if}

<style>
  .start {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    margin-bottom: var(--space-2);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .status {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    margin-top: calc(-1 * var(--space-2));
  }

  .status > :global(button) {
    background: var(--plate);
    box-shadow: inset 0 0 0 1px var(--plate-line);
  }

  .start .cluster {
    gap: var(--space-2);
    justify-content: center;
  }

  .start :global(.button) {
    min-width: min(8.5rem, 27vw);
    padding: 0 0.4em;
    font-size: min(var(--text-lg), 5.2vw);
  }

  /* The invitation itself is in sight. */
  @media (min-height: 760px) {
    .start :global(.invite) {
      display: none;
    }
  }

  .panels {
    align-items: stretch;
  }
</style>
