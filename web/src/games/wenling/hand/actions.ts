/** Legal actions such as `chow 345m`, sorted onto the buttons that offer them. */
import { spell } from '../pieces/names';

export const CALLS = ['win', 'kong', 'pung', 'chow', 'pass'] as const;
export type Call = (typeof CALLS)[number];

export const verbOf = (action: string): string => action.split(' ')[0];
export const tilesOf = (action: string): string[] => spell(action);

export function callsAmong(legal: readonly string[]): { call: Call; actions: string[] }[] {
  return CALLS.map((call) => ({
    call,
    actions: legal.filter((action) => verbOf(action) === call),
  })).filter(({ actions }) => actions.length);
}

/** The answer that the player's standing orders give, if any. A win is never passed for them. */
export function standingOrder(
  legal: readonly string[],
  orders: { autoWin: boolean; noClaims: boolean },
): string | null {
  if (legal.includes('win')) return orders.autoWin ? 'win' : null;
  return orders.noClaims && legal.includes('pass') ? 'pass' : null;
}
