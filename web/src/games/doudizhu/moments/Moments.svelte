<script lang="ts">
  import type { MomentsProps } from '$games/board';
  import type { DoudizhuMove, DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Moment from '$table/moments/Moment.svelte';
  import { watchHistory } from '$table/news.svelte';
  import { moveName } from '../pieces/names';
  import Baodao from './Baodao.svelte';
  import Bomb from './Bomb.svelte';
  import FourJokers from './FourJokers.svelte';

  let { view, players }: MomentsProps<DoudizhuView> = $props();

  function momentOf(move: DoudizhuMove) {
    const { kind, cards, seat } = move;
    const told = { title: moveName(move), name: players[seat].name };
    if (kind === 'bomb') {
      const title = told.title + t('doudizhu_table.length', { kind, count: cards.length });
      const worth = (cards.length - 4) / 8;
      return { ...told, title, Picture: Bomb, effect: 'bomb', worth } as const;
    }
    if (kind === 'four_jokers')
      return { ...told, Picture: FourJokers, effect: kind, worth: 0.8 } as const;
    if (kind === 'baodao_play' || kind === 'baodao_collect')
      return { ...told, Picture: Baodao, effect: 'baodao', worth: 0.5 } as const;
  }

  let latest = $state.raw<ReturnType<typeof momentOf>>();
  watchHistory(
    () => view.history,
    (moves) => moves.forEach((move) => (latest = momentOf(move) ?? latest)),
    2,
  );
</script>

{#key latest}
  {#if latest}
    {const { Picture, ...moment } = $derived(latest)}
    <Moment {...moment}><Picture /></Moment>
  {/if}
{/key}
