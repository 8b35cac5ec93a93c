<script lang="ts">
  import type { RoomFrame } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Dialog } from '$lib/ui';
  import { leave } from '../leave';
  import type { Table } from '../table.svelte';
  import Champion from './Champion.svelte';
  import Standings from './Standings.svelte';

  let { table, finished }: { table: Table; finished: RoomFrame } = $props();

  const { room, entrants } = $derived(finished);
  const seated = $derived(table.place?.seat !== null);
  const again = $derived(
    !room.contest && (seated || (room.kind === 'quick' && entrants.length > 0)),
  );
  /** Any hand that the reader played names the match. */
  const played = $derived(
    room.results.find(({ players }) => players.some((each) => entrants.includes(each)))?.id,
  );
  // svelte-ignore state_referenced_locally (it is asked once, as the standings open)
  const live = table.takeFreshEnd();
</script>

<Dialog title={room.contest ? t('table.contest.heading') : t('table.standings.final')} size="large">
  {#if !table.duplicate}<Champion {room} {live} />{/if}
  <Standings place={finished} />
  {#if played && !table.duplicate}
    <div class="review">
      <Button variant="quiet" size="small" wide icon="rise" href="/progress/match/{played}">
        {t('progress.match.open')}
      </Button>
    </div>
  {/if}
  {#if table.duplicate}<p class="soft">{t('table.contest.compared')}</p>{/if}
  {#snippet footer()}
    {#if room.contest}
      <Button variant="primary" data-autofocus href="/contest/{room.contest.id}">
        {t('table.contest.page')}
      </Button>
    {:else if seated && room.kind !== 'room'}
      <Button onclick={() => leave(room.id)}>{t('common.home')}</Button>
    {:else}
      {#if seated}
        <Button variant="quiet" onclick={() => leave(room.id)}>{t('table.leave.title')}</Button>
      {/if}
      <Button variant={again ? 'secondary' : 'primary'} href="/">{t('common.home')}</Button>
    {/if}
    {#if again}
      <Button variant="primary" data-autofocus onclick={() => table.playAgain()}>
        {t('table.standings.again')}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .review {
    margin-top: var(--space-3);
  }
</style>
