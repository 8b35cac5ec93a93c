import type { DoudizhuOutlook, DoudizhuView } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { rankSign } from '../pieces/names';

/** The ranks that an action plays, in the order in which it is read; none for a call. */
export function ranksIn(action: string): string {
  return action.startsWith('play') ? action.slice(5).replace(/[♠♥♣♦]/g, '') : '';
}

/** The call, or the kind of play. */
export function actionName({ phase, legal_plays }: DoudizhuView, action: string): string {
  if (action === 'pass' && phase !== 'play') return t(`doudizhu_table.decline.${phase}`);
  const play = legal_plays.find((each) => each.action === `play ${ranksIn(action)}`);
  const kind = play?.kind ?? (phase === 'bidding' ? 'bid' : action.replace(' ', '_'));
  return t(`doudizhu_table.kinds.${kind}`, { bid: action.slice(-1) });
}

export function wordAction(view: DoudizhuView, action: string): string {
  return [actionName(view, action), ...[...ranksIn(action)].map(rankSign)].join(' ');
}

export function summarise({ plays, bombs }: DoudizhuOutlook): string {
  const counts = { turns: plays.length, bombs: bombs.length };
  return t(counts.turns + counts.bombs ? 'review.plan.summary' : 'review.plan.out', counts);
}
