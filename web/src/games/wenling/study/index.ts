import type { Study } from '$games/study';
import type { WenlingView } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { tilesOf, verbOf } from '../hand/actions';
import { tileName } from '../pieces/names';
import Holding from './Holding.svelte';
import Move from './Move.svelte';

/** A chow goes by the tile that it claims, and the ranks of its run. */
function wordAction({ offer }: WenlingView, action: string): string {
  const [verb, tiles] = [verbOf(action), tilesOf(action)];
  const call = t(`wenling.calls.${verb}`);
  if (verb === 'chow') return `${call} ${tileName(offer?.tile ?? null)} (${action.slice(-4, -1)})`;
  return tiles.length ? `${call} ${tileName(tiles[0])}` : call;
}

export default { Move, Holding, wordAction } satisfies Study<WenlingView>;
