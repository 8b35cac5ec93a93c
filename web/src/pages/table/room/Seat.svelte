<script lang="ts">
  import type { RoomFrame } from '$lib/api/schema';
  import FaceDialog from '$lib/faces/FaceDialog.svelte';
  import { nameOf, wordLevel } from '$lib/hall/players';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button, Icon, IconButton, Tag } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';
  import { ourselves, underWay } from '../seating';
  import type { Table } from '../table.svelte';
  import FreeSeat from './FreeSeat.svelte';

  interface Props {
    table: Table;
    place: RoomFrame;
    seat: number;
    /** Of a bot that the owner adds. */
    level?: string;
    onrename: () => void;
  }

  let { table, place, seat, level = 'normal', onrename }: Props = $props();

  const occupant = $derived(place.room.seats[seat]);
  const waiting = $derived(!underWay(place.room));
  const arranging = $derived(place.room.phase === 'waiting' && place.room.kind === 'room');
  const hosting = $derived(arranging && ourselves(place)?.owner);
  /** At a circle's table, anyone seated may free a bot's seat, or one that holds the table up. */
  const idle = $derived(!!occupant && (!!occupant.level || occupant.away || !occupant.ready));
  const mayFree = $derived(place.room.circle ? arranging && place.seat !== null && idle : hosting);
  const standing = $derived(place.seat === null && place.promised === null);
  /** A contest keeps the name that was entered. */
  const mayRename = $derived(seat === place.seat && !place.room.contest);
  const sit = () => table.send({ type: 'sit', seat });
  /** Whom the owner is being asked about. The question lapses if somebody else sits down. */
  let freeing = $state<string | null>(null);
  let choosingFace = $state(false);

  function free(ban: boolean) {
    freeing = null;
    table.send({ type: 'remove', seat, ban });
  }
</script>

<li class={occupant ? 'paper' : 'empty'}>
  {#if occupant}
    {const name = $derived(nameOf(occupant, seat))}
    <span class="portrait" data-speaker={seat}><Avatar {name} face={occupant.face} {seat} /></span>
    {#if mayRename && session.unnamed}
      <Button size="small" variant="jade" onclick={onrename}>{t('account.nickname.choose')}</Button>
    {:else}
      <b><bdi>{name}</bdi></b>
    {/if}
    <p>
      {#if seat === place.seat}<Tag>{t('common.you')}</Tag>{/if}
      {#if occupant.owner && arranging}<Tag>{t('room.seat.owner')}</Tag>{/if}
      {#if occupant.bot}
        <Tag>{t('common.bot')} · {wordLevel(occupant.level ?? 'program')}</Tag>
      {/if}
      {#if occupant.away}
        <Tag>{occupant.elsewhere ? t('room.seat.elsewhere') : t('room.seat.away')}</Tag>
      {/if}
      {#if waiting && occupant.ready && !occupant.level && !place.room.contest}
        <Tag tone="jade"><Icon name="check" /> {t('room.seat.ready')}</Tag>
      {/if}
      {#if occupant.successor}
        <Tag tone="jade">{t('room.seat.successor', { name: occupant.successor })}</Tag>
      {/if}
    </p>
    {#if standing && occupant.open}
      <Button size="small" variant="jade" onclick={sit}>{t('room.seat.take_over')}</Button>
    {/if}
    {#if seat === place.seat}
      <span class="corner first soft">
        <IconButton icon="person" label={t('face.title')} onclick={() => (choosingFace = true)} />
      </span>
      {#if choosingFace}<FaceDialog onclose={() => (choosingFace = false)} />{/if}
    {/if}
    <span class="corner soft">
      {#if mayRename}
        <IconButton icon="edit" label={t('account.nickname.change')} onclick={onrename} />
      {:else if mayFree}
        <IconButton
          icon="close"
          label={t('room.seat.remove', { name })}
          onclick={() => (occupant.level ? free(false) : (freeing = name))}
        />
      {/if}
    </span>
    {#if mayFree && freeing === name}
      <FreeSeat
        {name}
        mayBan={!place.room.circle}
        onconfirm={free}
        onclose={() => (freeing = null)}
      />
    {/if}
  {:else}
    <span class="portrait soft"><Icon name="tea" size="32px" /></span>
    <span class="soft">{t('room.seat.empty')}</span>
    <p>
      {#if hosting}
        <Button
          size="small"
          variant="quiet"
          onclick={() => table.send({ type: 'add_bot', seat, level })}
        >
          {t('room.seat.add_bot')}
        </Button>
      {/if}
      {#if arranging || standing}
        <Button size="small" variant="quiet" onclick={sit}>{t('room.seat.sit')}</Button>
      {/if}
    </p>
  {/if}
</li>

<style>
  li {
    --portrait: clamp(48px, 9vh, 80px);
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    min-height: calc(var(--portrait) + 96px);
    padding: var(--space-2) var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    text-align: center;
  }

  .paper {
    box-shadow: var(--shadow);
  }

  .empty {
    border-style: dashed;
    background: rgba(5, 28, 22, 0.2);
  }

  .portrait {
    display: grid;
    place-items: center;
    width: var(--portrait);
    height: var(--portrait);
    border-radius: 50%;
    background: var(--line);
  }

  b {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    justify-content: center;
    overflow-wrap: anywhere;
  }

  p > :global(.button) {
    padding: 0 0.45em;
  }

  .corner {
    position: absolute;
    top: 2px;
    right: 2px;
  }

  .first {
    right: auto;
    left: 2px;
  }
</style>
