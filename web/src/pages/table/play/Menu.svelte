<script lang="ts">
  import { loadPart } from '$games/spec';
  import type { HandFrame, RoomFrame } from '$lib/api/schema';
  import Preferences from '$lib/hall/Preferences.svelte';
  import Rename from '$lib/hall/Rename.svelte';
  import SpeedChoice from '$lib/hall/SpeedChoice.svelte';
  import { t } from '$lib/i18n';
  import { preferences, type Speed } from '$lib/preferences.svelte';
  import { Awaited, Button, Confirm, Dialog, toast } from '$lib/ui';
  import { leave } from '../leave';
  import Invite from '../room/Invite.svelte';
  import Terms from '../room/Terms.svelte';
  import RulesDialog from '../RulesDialog.svelte';
  import { namesWho, ourselves, underWay, wordBotLevels, wordProgress } from '../seating';
  import type { Request } from '../channel.svelte';
  import type { Table } from '../table.svelte';
  import Standings from './Standings.svelte';

  interface Props {
    table: Table;
    place: RoomFrame;
    hand: HandFrame;
    onclose: () => void;
  }

  let { table, place, hand, onclose }: Props = $props();

  const { room } = $derived(place);
  const { game } = $derived(room.options);
  const us = $derived(ourselves(place));
  const botLevels = $derived(wordBotLevels(room));
  const shared = $derived(room.kind === 'room' || room.kind === 'quick');
  let open = $state<'rules' | 'standings' | 'invite' | 'rename' | 'vote' | 'leave' | null>(null);

  function sendAndClose(request: Request) {
    table.send(request);
    onclose();
  }

  function vote(end: boolean) {
    const undecided = namesWho(room, (each) => each !== us && !each.votes_to_end);
    if (end && undecided.length) toast(t('table.vote.sent'));
    sendAndClose({ type: 'vote', end });
  }

  function setSpeed(speed: Speed) {
    preferences.speed.value = speed;
    table.send({ type: 'speed', speed });
  }
</script>

{#if open === 'rules'}
  <RulesDialog options={room.options} {onclose} />
{:else if open === 'standings'}
  <Dialog title={t('table.standings.title')} size="large" {onclose}>
    <Standings {place} />
  </Dialog>
{:else if open === 'invite'}
  <Dialog title={t('room.invite.title')} {onclose}><Invite {room} /></Dialog>
{:else if open === 'rename'}
  <Rename {onclose} />
{:else if open === 'vote'}
  <Confirm
    title={t('table.vote.title', { shared })}
    text={t('table.vote.text', { shared })}
    onconfirm={() => vote(true)}
    {onclose}
  />
{:else if open === 'leave'}
  <Confirm
    title={t('table.leave.title')}
    text={t('table.leave.text')}
    onconfirm={() => leave(room.id)}
    {onclose}
  />
{:else}
  <Dialog title={t(`common.games.${game}`)} size="large" {onclose}>
    <div class="side-by-side">
      <div class="flow">
        <div class="actions">
          <Button icon="book" onclick={() => (open = 'rules')}>{t('rules.link')}</Button>
          <Button icon="trophy" onclick={() => (open = 'standings')}>
            {t('table.standings.title')}
          </Button>
          {#if room.code}
            <Button icon="share" onclick={() => (open = 'invite')}>{t('room.invite.title')}</Button>
          {/if}
          {#if us && room.kind !== 'quick' && !room.contest && underWay(room)}
            <Button icon="pause" onclick={() => sendAndClose({ type: 'pause', paused: true })}>
              {t('table.paused.pause')}
            </Button>
          {/if}
          {#if us?.votes_to_end}
            <Button icon="flag" onclick={() => vote(false)}>{t('table.vote.withdraw')}</Button>
          {:else if us && !room.contest && underWay(room)}
            <Button icon="flag" onclick={() => (open = 'vote')}>
              {t('table.vote.title', { shared })}
            </Button>
          {/if}
          {#if us && shared}
            <Button icon="edit" onclick={() => (open = 'rename')}>
              {t('account.nickname.change')}
            </Button>
            <Button icon="leave" onclick={() => (open = 'leave')}>{t('table.leave.title')}</Button>
          {/if}
          {#if room.contest}
            <Button icon="flag" href="/contest/{room.contest.id}">{t('table.contest.page')}</Button>
          {/if}
          <Button icon="tea" href="/">{t('common.home')}</Button>
        </div>
        <div class="flow preferences"><Preferences /></div>
      </div>
      <div class="flow settings">
        <div class="terms">
          <b>{wordProgress(hand.number, room)}</b>
          {#if botLevels}<p>{botLevels}</p>{/if}
          <Terms {room} />
        </div>
        {#if us?.owner}<SpeedChoice bind:value={() => room.options.speed, setSpeed} />{/if}
        {#if us}
          <Awaited promise={loadPart(game, 'Options')}>
            {#snippet children(Options)}<Options />{/snippet}
          </Awaited>
        {/if}
      </div>
    </div>
  </Dialog>
{/if}

<style>
  .actions {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3) var(--space-2);
  }

  .actions > :global(.button) {
    padding: 0 var(--space-1);
    word-break: keep-all;
  }

  .actions > :global(:last-child:nth-child(odd)) {
    grid-column: span 2;
  }

  .preferences {
    gap: var(--space-1);
  }

  .settings {
    gap: var(--space-3);
  }

  .terms {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-light);
  }
</style>
