/** The one thing most worth telling the player at this moment. */
import type { WaitAid, WenlingAids, WenlingView } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { tileName, tileNames } from '../pieces/names';
import { options } from '../options';
import { tilesOf, verbOf } from './actions';
import type { Decision } from './decision.svelte';

export type Advice = { text: string } | { waits: readonly WaitAid[] };

const say = (key: string, values?: Record<string, string | number>): Advice => ({
  text: t(`wenling.advice.${key}`, values),
});

function aboutTile(tile: string | null, aids: WenlingAids): Advice | undefined {
  const barred = aids.barred.find((entry) => entry.tile === tile);
  if (barred) return { text: t(barred.code, { tile: tileName(barred.tile) }) };
  const discard = aids.discards.find((entry) => entry.tile === tile);
  if (!discard || !options.showWaits.value) return undefined;
  const { waits, shanten, useful } = discard;
  return waits.length ? { waits } : say('after_discard', { shanten, useful });
}

function aboutDecision(view: WenlingView, decision: Decision): Advice {
  const { hinted, choosing, aids, legal } = decision;
  if (hinted && verbOf(hinted) !== 'discard') {
    const call = t(`wenling.calls.${verbOf(hinted)}`);
    return say('hinted', { call, tiles: tileNames(tilesOf(hinted)) });
  }
  if (choosing) return say('choose', { call: choosing });
  if (aids?.win_total) return say('can_win', { total: aids.win_total });
  if (legal.includes('win')) return say('your_win');
  return view.offer ? say('your_claim', { tile: tileName(view.offer.tile) }) : say('your_turn');
}

export function adviceFor(view: WenlingView, decision: Decision): Advice | undefined {
  const { standing } = decision;
  if (view.bill) return undefined;
  const tileAdvice = decision.aids && aboutTile(decision.studied, decision.aids);
  if (tileAdvice) return tileAdvice;
  if (decision.id) return aboutDecision(view, decision);
  if (view.answer && view.answer !== 'pass') return say('answered');
  if (!standing || !options.showWaits.value) return undefined;
  if (standing.waits.length) return { waits: standing.waits };
  return standing.shanten > 0 ? say('steps', { shanten: standing.shanten }) : undefined;
}
