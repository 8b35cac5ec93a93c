<!-- What the table is deciding. The board makes room for it, and it shows above a bill too. -->
<script lang="ts">
  import type { Occupant, RoomFrame } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import ThisIsMe from '$lib/recovery/ThisIsMe.svelte';
  import { Button, toast } from '$lib/ui';
  import { guardArrival } from '$lib/ui/gestures.svelte';
  import { namesWho, ourselves, underWay } from '../seating';
  import type { Table } from '../table.svelte';
  import Comeback from './Comeback.svelte';

  interface Props {
    table: Table;
    place: RoomFrame;
    height: number;
  }

  let { table, place, height = $bindable() }: Props = $props();

  const who = (test: (each: Occupant) => boolean) =>
    namesWho(place.room, test).join(t('common.comma'));
  const us = $derived(underWay(place.room) ? ourselves(place) : null);
  const proposers = $derived(who((each) => each.votes_to_end));
  const objectors = $derived(who((each) => each.votes_to_go_on));
  const missing = $derived(place.room.missing.map((seat) => place.room.seats[seat]?.name));
  const vote = (end: boolean) => table.send({ type: 'vote', end });

  function hurry() {
    table.send({ type: 'hurry' });
    toast(t('table.hurry.sent'));
  }
</script>

<div class="votes" role="status" data-floats bind:clientHeight={height}>
  {#if place.comeback}
    {#key place.comeback.key}<Comeback {table} room={place.room} comeback={place.comeback} />{/key}
  {:else if missing.length && place.seat === null && !place.entrants.length}
    <div class="paper" {@attach guardArrival}>
      <p>{t('recovery.comeback.missing', { names: missing.join(t('common.comma')) })}</p>
      <ThisIsMe
        where={{ table: place.room.id }}
        label={t('recovery.comeback.me')}
        size="small"
        variant="jade"
      />
    </div>
  {:else if us && proposers && !us.votes_to_end && !us.votes_to_go_on}
    <div class="paper" {@attach guardArrival}>
      <p>{t('table.vote.proposed', { names: proposers })}</p>
      <Button size="small" onclick={() => vote(false)}>{t('table.vote.decline')}</Button>
      <Button size="small" variant="jade" onclick={() => vote(true)}>
        {t('table.vote.agree')}
      </Button>
    </div>
  {:else if place.may_hurry}
    <div class="paper" {@attach guardArrival}>
      <p>{t('table.hurry.text')}</p>
      <Button size="small" variant="jade" onclick={hurry}>{t('table.hurry.vote')}</Button>
    </div>
  {:else if us?.votes_to_end && objectors}
    <div class="paper" {@attach guardArrival}>
      <p>{t('table.vote.declined', { names: objectors })}</p>
      <Button size="small" onclick={() => vote(false)}>{t('table.vote.withdraw')}</Button>
    </div>
  {/if}
</div>

<style>
  .votes {
    position: fixed;
    top: env(safe-area-inset-top);
    right: 0;
    left: 0;
    z-index: var(--layer-toast);
  }

  .paper {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    padding: 2px var(--space-3) var(--space-1);
    box-shadow: var(--shadow);
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .paper > :global(.button) {
    flex: none;
  }
</style>
