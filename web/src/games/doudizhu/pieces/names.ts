/** Cards and moves in the reader's language. */
import type { DoudizhuMove, Multiplier } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { grouped, isJoker, rankOf, suitOf } from './cards';

const SUITS: Record<string, string> = {
  '♠': 'spades',
  '♥': 'hearts',
  '♣': 'clubs',
  '♦': 'diamonds',
};

/** A rank as it is printed. */
export function rankSign(rank: string): string {
  if (isJoker(rank)) return t(`doudizhu_table.joker_sign.${rank}`);
  return rank === 'T' ? '10' : rank;
}

export function rankName(rank: string): string {
  return t('doudizhu_table.rank', { rank, sign: rankSign(rank) });
}

export function cardName(card: string): string {
  const rank = rankName(rankOf(card));
  return isJoker(card) ? rank : t('doudizhu_table.card', { suit: SUITS[suitOf(card)], rank });
}

/** Cards by rank and number, which is all that a listener needs. */
export function cardsName(cards: readonly string[]): string {
  return grouped(cards, rankOf)
    .map(([card, ...rest]) =>
      t('doudizhu_table.alike', { rank: rankName(rankOf(card)), count: rest.length + 1 }),
    )
    .join(t('doudizhu_table.comma'));
}

/** The word on the table for a move: its call, or its kind of play. */
export function moveName({ kind, action }: Pick<DoudizhuMove, 'kind' | 'action'>): string {
  return t(`doudizhu_table.kinds.${kind}`, { bid: action.slice(-1) });
}

/** The same, with the number of cards where a glance does not tell it. */
export function playName(move: DoudizhuMove): string {
  const { kind, cards } = move;
  const counted = cards.length >= 4;
  return (
    moveName(move) + (counted ? t('doudizhu_table.length', { kind, count: cards.length }) : '')
  );
}

/** What a player would say aloud on making a move. */
export function moveCall(move: DoudizhuMove): string {
  if (!['single', 'pair', 'triple'].includes(move.kind)) return moveName(move);
  const rank = rankOf(move.cards[0]);
  const spoken = t('doudizhu_table.spoken.rank', { rank, name: rankName(rank) });
  return t('doudizhu_table.spoken.alike', { rank: spoken, count: move.cards.length });
}

export function moveReport(move: DoudizhuMove, name: string): string {
  const said = t('doudizhu_table.report', { name, move: moveName(move) });
  return move.cards.length ? said + t('doudizhu_table.comma') + cardsName(move.cards) : said;
}

export function roleName(seat: number, landlord: number | null): string | undefined {
  if (landlord === null) return undefined;
  return t(seat === landlord ? 'doudizhu_table.landlord' : 'doudizhu_table.farmer');
}

export function times({ factor, times, over, plus }: Multiplier): string {
  if (plus) return plus > 0 ? `+${plus}` : `−${-plus}`;
  return (factor === 'bid' ? '' : '×') + times + (over > 1 ? `/${over}` : '');
}
