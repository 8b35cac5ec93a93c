<!-- Tells a screen reader of each move, and everyone of a seat that is nearly out. -->
<script lang="ts">
  import type { Player } from '$games/board';
  import type { DoudizhuMove, DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Announcer from '$table/Announcer.svelte';
  import { sound } from '$table/sound';
  import { untrack } from 'svelte';
  import { moveReport } from '../pieces/names';

  interface Props {
    view: DoudizhuView;
    players: Player[];
    moves: readonly DoudizhuMove[];
    nearlyOut: readonly number[];
  }

  let { view, players, moves, nearlyOut }: Props = $props();

  const report = $derived(
    moves.map((move) => moveReport(move, players[move.seat].name)).join(t('doudizhu_table.stop')),
  );
  const landlord = $derived(
    view.landlord === null
      ? ''
      : t('doudizhu_table.is_landlord', { name: players[view.landlord].name }),
  );
  const warning = $derived(
    nearlyOut
      .filter((seat) => seat !== view.seat)
      .map((seat) => ({ name: players[seat].name, count: view.seats[seat].cards_left }))
      .map((low) => t('doudizhu_table.nearly_out', low))
      .join(t('doudizhu_table.stop')),
  );

  $effect(() => {
    if (warning && untrack(() => moves.length)) sound('warning');
  });
</script>

<Announcer text={report} />
<Announcer text={landlord} />
<Announcer text={warning} />
