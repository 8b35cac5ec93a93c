<!-- The buttons around a live board, and what they open. -->
<script lang="ts">
  import type { HandFrame, RoomFrame } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { CornerBar, Dialog, Icon, IconButton, toast } from '$lib/ui';
  import NextFrame from '$table/NextFrame.svelte';
  import { onMount, untrack } from 'svelte';
  import Seats from '../room/Seats.svelte';
  import { wordProgress, wordProspect } from '../seating';
  import type { Table } from '../table.svelte';
  import TalkButton from '../talk/TalkButton.svelte';
  import Menu from './Menu.svelte';

  let { table, place, hand }: { table: Table; place: RoomFrame; hand: HandFrame } = $props();

  const { room, seat, autopilot, promised } = $derived(place);
  let open = $state<'menu' | 'seats' | null>(null);
  const onclose = () => (open = null);

  const prospect = $derived(room.kind === 'room' ? wordProspect(place) : null);
  // Whoever followed an invitation came to play, and finds a table with no place for them.
  onMount(() => {
    if (prospect && !table.watching) toast(prospect);
  });

  const standsIn = $derived(autopilot && !!room.contest);
  $effect(() => {
    if (standsIn) untrack(() => toast(t('table.contest.autopilot')));
  });

  function showSeats() {
    toast(''); // the dialog says the same, and keeps it up to date
    open = 'seats';
  }
</script>

<CornerBar>
  {#snippet start()}
    <IconButton
      icon="menu"
      label={t('table.menu')}
      aria-haspopup="dialog"
      aria-expanded={open === 'menu'}
      onclick={() => (open = 'menu')}
    />
    <TalkButton {table} {place} />
  {/snippet}
  <p>{wordProgress(hand.number, room)}</p>
  {#snippet end()}
    {#if seat === null}
      <button class="pill" onclick={showSeats}>
        <Icon name="eye" />{promised === null ? t('table.watching') : t('table.seated_next')}
      </button>
    {:else}
      <button
        class={['pill', { autopilot }]}
        onclick={() => table.send({ type: 'autopilot', on: !autopilot })}
      >
        {#if autopilot}
          {t('table.autopilot.stop')}
        {:else}
          <Icon name="bot" />{t('table.autopilot.start')}
        {/if}
      </button>
    {/if}
  {/snippet}
</CornerBar>

{#if open === 'menu'}
  <NextFrame><Menu {table} {place} {hand} {onclose} /></NextFrame>
{:else if open === 'seats' && seat === null}
  <Dialog title={t('room.seats')} size="medium" {onclose}>
    <div class="flow">
      {#if prospect}<div role="status">{prospect}</div>{/if}
      <Seats {table} {place} />
    </div>
  </Dialog>
{/if}

<style>
  .pill {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
    height: var(--tap);
    padding: 0 12px;
    border-radius: var(--radius-pill);
    font-size: min(1rem, 17px);
    font-weight: 600;
    white-space: nowrap;
  }

  .pill:lang(en) {
    padding: 0 10px;
    font-size: 14px;
  }

  .autopilot {
    --button: var(--cinnabar);
    color: #fff;
  }

  p {
    font-size: var(--text-sm);
    line-height: 1.15;
    text-align: center;
  }
</style>
