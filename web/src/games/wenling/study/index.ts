import type { Study } from '$games/study';
import type { WenlingOutlook, WenlingView } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { tilesOf, verbOf } from '../hand/actions';
import { tileName } from '../pieces/names';
import Holding from './Holding.svelte';
import Move from './Move.svelte';
import Outlook from './Outlook.svelte';
import Table from './Table.svelte';

const kindOf = (_: WenlingView, action: string) => t(`wenling.calls.${verbOf(action)}`);

/** A chow goes by the tile that it claims, and the ranks of its run. */
function wordAction({ offer }: WenlingView, action: string): string {
  const [verb, tiles] = [verbOf(action), tilesOf(action)];
  const call = t(`wenling.calls.${verb}`);
  if (verb === 'chow') return `${call} ${tileName(offer?.tile ?? null)} (${action.slice(-4, -1)})`;
  return tiles.length ? `${call} ${tileName(tiles[0])}` : call;
}

function summarise({ steps, useful, total, danger }: WenlingOutlook): string {
  if (steps < 0) return t('review.tiles.win', { total: total ?? 0 });
  const tiles = useful.reduce((sum, { unseen }) => sum + unseen, 0);
  const risk = danger === null ? '' : `\n${t('review.tiles.danger', { ways: danger })}`;
  return t('review.tiles.summary', { steps, tiles }) + risk;
}

export default { Move, Holding, Table, Outlook, summarise, wordAction, kindOf } satisfies Study<
  WenlingView,
  WenlingOutlook
>;
