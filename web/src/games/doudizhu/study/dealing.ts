import type { Dealing } from '$games/study';
import type { DoudizhuView } from '$lib/api/schema';

const HAND_SIZE = 25;
const DEALT = 4 * HAND_SIZE;

interface Deal {
  hands: string[];
  kitty: string;
  marked: { seat: number; card: string };
}

const suited = [...'3456789TJQKA2'].flatMap((rank) => [...'♠♥♣♦'].map((suit) => rank + suit));
const sorted = (cards: readonly string[]) => [...cards].sort().join('');
const cardsIn = (text: string) => text.match(/[BR]|../g) ?? [];

export default {
  deck: [...suited, 'B', 'R', ...suited, 'B', 'R'],

  deal(shuffled, below) {
    const marked = below(DEALT);
    const handOf = (seat: number) => shuffled.slice(seat * HAND_SIZE, (seat + 1) * HAND_SIZE);
    return {
      hands: [0, 1, 2, 3].map((seat) => handOf(seat).join('')),
      kitty: shuffled.slice(DEALT).join(''),
      marked: { seat: Math.floor(marked / HAND_SIZE), card: shuffled[marked] },
    };
  },

  sightings: ({ phase, seat, hand, kitty, marked }) => [
    `marked ${marked.seat} ${marked.card}`,
    ...(phase === 'bidding' ? [`hand ${seat} ${sorted(hand)}`] : []),
    ...(kitty ? [`kitty ${sorted(kitty)}`] : []),
  ],

  truths: ({ hands, kitty, marked }) => [
    `marked ${marked.seat} ${marked.card}`,
    ...hands.map((hand, seat) => `hand ${seat} ${sorted(cardsIn(hand))}`),
    `kitty ${sorted(cardsIn(kitty))}`,
  ],
} satisfies Dealing<Deal, DoudizhuView>;
