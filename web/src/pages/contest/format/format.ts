import type { ContestFormat } from '$lib/api/schema';

export function usualFormat(game: string): ContestFormat {
  return {
    venue: 'pads',
    game,
    rules: {},
    stake: 1,
    rounds: 4,
    final: false,
    hands: 8,
    minutes: null,
    check_in: false,
    seating: 'draw',
    leftovers: 'sit_out',
    scoring: 'points',
    cap: null,
    places: [4, 2, 1, 0],
    tie_breaks: ['firsts', 'opponents'],
    duplicate: false,
    clock: 20,
    aids: false,
    spectators: false,
  };
}
