<!-- What those seated at a circle's table can do about its empty seats. -->
<script lang="ts">
  import { api, ask, explainFailure } from '$lib/api';
  import type { Occupant, Room } from '$lib/api/schema';
  import ChatLine from '$lib/hall/ChatLine.svelte';
  import { fetchLink, inCircle, urlOf } from '$lib/circles/circles';
  import { t } from '$lib/i18n';
  import { Awaited, Button, Dialog } from '$lib/ui';
  import { namesWho } from '../seating';
  import type { Table } from '../table.svelte';

  interface Props {
    table: Table;
    room: Room;
    circle: string;
    us: Occupant;
  }

  let { table, room, circle, us }: Props = $props();

  const missing = $derived(room.seats.filter((occupant) => !occupant).length);
  const listed = (test: (each: Occupant) => boolean) =>
    namesWho(room, test).join(t('common.comma'));
  const agreed = $derived(listed((each) => each.wants_bots));
  /** What came of the call, while its dialog is open. */
  let outcome = $state('');

  async function call() {
    const request = { params: inCircle(circle), body: { table: room.id } };
    outcome = await ask(api.POST('/api/circles/{circle_id}/call', request)).then(
      ({ members }) => t('circle.call.called', { members }),
      (failure) =>
        failure.problem?.code === 'hall.errors.too_often'
          ? t('circle.call.just_called')
          : explainFailure(failure),
    );
  }

  const wantBots = () => table.send({ type: 'want_bots', wanted: !us.wants_bots });
</script>

<Button size="large" variant="primary" onclick={call}>{t('circle.call.go', { missing })}</Button>
<Button size="large" variant={agreed && !us.wants_bots ? 'jade' : 'secondary'} onclick={wantBots}>
  {t(`circle.bots.${us.wants_bots ? 'withdraw' : agreed ? 'agree' : 'propose'}`)}
</Button>
<p role="status">
  {#if agreed}
    {t('circle.bots.state', { agreed, awaited: listed((each) => !each.wants_bots) })}
  {/if}
</p>

{#if outcome}
  <Dialog title={t('circle.call.title')} onclose={() => (outcome = '')}>
    <div class="flow">
      <p>{outcome}</p>
      <Awaited promise={fetchLink(circle)}>
        {#snippet children(link)}
          {const game = $derived(t(`common.games.${room.options.game}`))}
          <ChatLine
            line={t('circle.call.line', {
              game,
              missing,
              names: listed(() => true),
              url: urlOf(link),
            })}
          />
        {/snippet}
      </Awaited>
    </div>
  </Dialog>
{/if}

<style>
  [role='status'] {
    flex-basis: 100%;
  }
</style>
