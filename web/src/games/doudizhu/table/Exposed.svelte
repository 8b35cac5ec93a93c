<!-- The cards that a seat has face up: its whole hand, or else the sets that it showed by 报到. -->
<script lang="ts">
  import type { Player } from '$games/board';
  import { t } from '$lib/i18n';
  import Avatar from '$table/Avatar.svelte';
  import { cardsName } from '../pieces/names';
  import Pile from './Pile.svelte';

  interface Props {
    seat: number;
    player: Player;
    shown: readonly string[];
    open: readonly string[];
  }

  const CARD_PX = 48;

  let { seat, player, shown, open }: Props = $props();

  const label = $derived(
    Object.entries({ open_hand: open, sets: shown })
      .filter(([, cards]) => cards.length)
      .map(([key, cards]) => t(`doudizhu_table.${key}`, { cards: cardsName(cards) }))
      .join(t('doudizhu_table.stop')),
  );
</script>

<div role="group" aria-label={t('doudizhu_table.before', { name: player.name })}>
  <span><Avatar name={player.name} face={player.face} {seat} /></span>
  <Pile cards={open.length ? open : shown} gold={shown} size={CARD_PX} {label} />
</div>

<style>
  div {
    --pile-across: center;
    --face: #dfe6d6;
    display: grid;
    grid-template: 100% / auto minmax(0, 1fr);
    gap: 3px;
    max-width: 620px;
    height: 100%;
    margin: 0 auto;
    padding: 0 3px;
    border-radius: var(--radius);
    background: var(--plate);
  }

  span {
    align-self: center;
    width: calc(var(--exposed) * 0.72);
    height: calc(var(--exposed) * 0.72);
  }
</style>
