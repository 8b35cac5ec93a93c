import type { Study } from '$games/study';
import type { WenlingView } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { tilesOf, verbOf } from '../hand/actions';
import { tileNames } from '../names';
import Holding from './Holding.svelte';
import Move from './Move.svelte';

function wordAction(_view: WenlingView, action: string): string {
  return `${t(`wenling.calls.${verbOf(action)}`)} ${tileNames(tilesOf(action))}`.trim();
}

export default { Move, Holding, wordAction } satisfies Study<WenlingView>;
