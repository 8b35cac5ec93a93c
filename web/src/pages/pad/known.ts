/** The pads that this browser has opened, the latest first. */
import type { Pad, PadTerms } from '$lib/api/schema';
import { Stored } from '$lib/stored.svelte';
import { namesBySeat, standing } from './lookup';

const MOST_REMEMBERED = 20;

export type KnownPad = Pick<Pad, 'key' | 'editable'> &
  Pick<PadTerms, 'game' | 'names'> & {
    summary?: Pick<Pad, 'version' | 'changed_at' | 'totals'> & { hands: number };
  };

export const knownPads = new Stored<KnownPad[]>('pads', []);

/** The players are listed as they sit, which is how a new pad offers them again. */
function listed(pad: Pad): KnownPad {
  const { key, editable, terms, version, changed_at } = pad;
  const totals = terms.seating.map((player) => pad.totals[player]);
  const summary = { version, changed_at, totals, hands: standing(pad).length };
  return { key, editable, game: terms.game, names: namesBySeat(pad, terms.seating), summary };
}

const others = (key: string) => knownPads.value.filter((known) => known.key !== key);

export function rememberPad(pad: Pad): void {
  knownPads.value = [listed(pad), ...others(pad.key)].slice(0, MOST_REMEMBERED);
}

/** It keeps its place in the list. */
export function updatePad(pad: Pad): void {
  knownPads.value = knownPads.value.map((known) => (known.key === pad.key ? listed(pad) : known));
}

export function forgetPad(key: string): void {
  knownPads.value = others(key);
}
