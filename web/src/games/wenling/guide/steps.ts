/** The move comes from the hall's hint, and every number from its aids. */
import type { Step } from '$games/guide';
import type { WaitAid, WenlingAids, WenlingView } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { tilesOf, verbOf } from '../hand/actions';
import { tileName, tileNames } from '../pieces/names';

const TIPS = ['turns', 'wilds', 'flowers', 'claims'];

const say = (key: string, values?: Parameters<typeof t>[1]) =>
  t(`guide.wenling.steps.${key}`, values);

const wordWaits = (waits: readonly WaitAid[]) => ({
  count: waits.length,
  waits: waits.map(({ tile }) => tileName(tile)).join(t('common.comma')),
});

/** Whether no other of these tiles could share a pair, a pung or a chow with this one. */
export function standsAlone(tile: string, held: readonly string[]): boolean {
  const reach = tile[1] === 'z' ? 0 : 2;
  const isNear = (other: string) => other[1] === tile[1] && Math.abs(+other[0] - +tile[0]) <= reach;
  return held.filter(isNear).length === 1;
}

function discard(view: WenlingView, aids: WenlingAids, tile: string): Step {
  const { hand, drawn } = view.seats[view.seat ?? 0];
  const held = [...(hand ?? []), ...(drawn ? [drawn] : [])];
  const { waits = [], shanten = 0 } = aids.discards.find((each) => each.tile === tile) ?? {};
  const why = waits.length ? 'ready' : standsAlone(tile, held) ? 'alone' : 'spare';
  return {
    text: say(why, { tile: tileName(tile), shanten, ...wordWaits(waits) }),
    pieces: [`[data-tile="${tile}"]`],
  };
}

function call(view: WenlingView, action: string): Step {
  const [verb, tiles] = [verbOf(action), tilesOf(action)];
  const key = verb === 'win' && view.win_by === 'tuitu' ? 'tuitu' : verb;
  const tile = tileName(view.offer?.tile ?? tiles[0] ?? null);
  const run = tiles.map((each) => each[0]).join('-');
  // A call that can be made in several ways opens a button for each.
  const name = t(`wenling.calls.${verb}`);
  return { text: say(key, { tile, run }), buttons: [`${name} ${tileNames(tiles)}`, name] };
}

export function step(view: WenlingView, aids: WenlingAids): Step {
  const { hint, waits } = aids;
  if (hint)
    return verbOf(hint) === 'discard' ? discard(view, aids, tilesOf(hint)[0]) : call(view, hint);
  if (waits.length) return { text: say('waiting', wordWaits(waits)) };
  const turns = view.history.filter(({ seat, kind }) => seat === view.seat && kind === 'discard');
  const tip = TIPS[Math.max(0, turns.length - 1) % TIPS.length];
  return { text: say(`tips.${tip}`) };
}
