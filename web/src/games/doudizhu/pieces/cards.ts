/** Cards as the server writes them: a rank and a suit, such as `T♥`, or a joker, `B` or `R`. */

const RANKS = '3456789TJQKA2BR';

/** Stands for a card that lies face down. */
export const BACK = '?';

export type Order = 'rank' | 'count';

/** A card in a hand. Two decks hold each card twice, so its name alone does not tell which. */
export interface Held {
  id: string;
  card: string;
}

export const rankOf = (card: string) => card[0];
export const suitOf = (card: string) => card.slice(1);
export const isJoker = (card: string) => card === 'B' || card === 'R';

export const spell = (cards: string): string[] => cards.match(/.[♠♥♣♦]?/g) ?? [];

/** The ranks from low to high, by which the view lists the legal plays. */
export function ranksOf(cards: readonly string[]): string {
  const byRank = (a: string, b: string) => RANKS.indexOf(a) - RANKS.indexOf(b);
  return cards.map(rankOf).sort(byRank).join('');
}

export function hold(cards: readonly string[]): Held[] {
  return cards.map((card, index) => ({
    id: card + cards.slice(0, index).filter((twin) => twin === card).length,
    card,
  }));
}

/** The items that share a key, in the order in which each key first comes. */
export function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  return [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));
}

/** A hand, which comes from high to low, as its groups of like rank. */
export function arrange(hand: readonly Held[], order: Order): Held[][] {
  const groups = grouped(hand, ({ card }) => rankOf(card));
  return order === 'count' ? groups.sort((a, b) => b.length - a.length) : groups;
}

/** Cards of these ranks, each the last of its group; null if they are not all there. */
export function pick(cards: readonly Held[], ranks: string): Held[] | null {
  const left = [...cards].reverse();
  const picked = [];
  for (const rank of ranks) {
    const index = left.findIndex(({ card }) => rankOf(card) === rank);
    if (index < 0) return null;
    picked.push(...left.splice(index, 1));
  }
  return picked;
}
