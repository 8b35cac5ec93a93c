/** The move comes from the hall's hints, and its kind from the view's legal plays. */
import type { Step } from '$games/guide';
import type { DoudizhuAids, DoudizhuView } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { isJoker } from '../pieces/cards';
import { moveName, rankName, rankSign } from '../pieces/names';
import { actionName, ranksIn } from '../study/words';

const say = (key: string, values?: Parameters<typeof t>[1]) =>
  t(`guide.doudizhu.steps.${key}`, values);

function declare(view: DoudizhuView, aids: DoudizhuAids): Step {
  // Showing the hand is for a later day.
  const action = view.phase === 'tanda' ? 'pass' : aids.hints[0];
  const button = actionName(view, action);
  return { text: say(view.phase, { button, bombs: aids.bombs_held }), buttons: [button] };
}

function pass({ to_beat, landlord, seat }: DoudizhuView, aids: DoudizhuAids): Step {
  const partner = seat !== landlord && to_beat?.seat !== landlord;
  const why = aids.must_pass ? 'cannot' : partner ? 'partner' : 'save';
  return { text: say(why), buttons: [t('doudizhu_table.kinds.pass')] };
}

function play(view: DoudizhuView, action: string, names: string[]): Step {
  const { to_beat, hand, legal_plays } = view;
  const ranks = [...ranksIn(action)];
  const kind = legal_plays.find((each) => each.action === `play ${ranks.join('')}`)?.kind;
  const bombs = kind === 'bomb' || kind === 'four_jokers';
  const over = to_beat && (bombs && to_beat.kind !== kind ? 'bomb' : 'follow');
  const text = say(ranks.length === hand.length ? 'last' : (over ?? 'lead'), {
    cards: ranks.map((rank) => (isJoker(rank) ? rankName : rankSign)(rank)).join(' '),
    shape: say(`shapes.${kind}`),
    name: to_beat ? names[to_beat.seat] : '',
    theirs: to_beat ? moveName(to_beat) : '',
  });
  const pieces = ranks.map((rank) => `[data-card^="${rank}"]`);
  return { text, pieces, buttons: [t('doudizhu_table.play')] };
}

export function step(view: DoudizhuView, aids: DoudizhuAids, names: string[]): Step {
  const [hint] = aids.hints;
  if (!hint) return { text: say(view.phase === 'bidding' ? 'others_bid' : 'others_play') };
  if (view.phase !== 'play') return declare(view, aids);
  return hint === 'pass' ? pass(view, aids) : play(view, hint, names);
}
