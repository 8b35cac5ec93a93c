import { gameSpec } from '$games/spec';
import type { Contest, ContestFormat, ContestRound } from '$lib/api/schema';
import { signed, t } from '$lib/i18n';

export function wordRound({ number, final }: Pick<ContestRound, 'number' | 'final'>): string {
  return final ? t('contest.final') : t('contest.round', { number });
}

export function wordSeat({ game }: ContestFormat, seat: number): string {
  return gameSpec(game).hasDealer
    ? t(`contest.winds.${seat}`)
    : t('contest.seat', { number: seat + 1 });
}

const rounded = (value: number) => Math.round(value * 100) / 100;

export const wordPoints = (value: number) => signed(rounded(value));

/** What places score is a count, and takes no sign. */
export function wordScore({ scoring }: ContestFormat, value: number): string {
  return scoring === 'places' ? String(rounded(value)) : wordPoints(value);
}

export function wordStage({ phase }: Contest, latest?: ContestRound): string {
  if (phase === 'finished' || !latest) return t(`contest.phases.${phase}`);
  return `${wordRound(latest)} · ${t(`contest.round_phases.${latest.phase}`)}`;
}

/** The game, the venue and the length, on one line. */
export function summarise(format: ContestFormat): string {
  const { game, venue, rounds, final, hands, minutes, duplicate } = format;
  return [
    t(`common.games.${game}`),
    t(`contest.format.venue.${venue}`),
    t('contest.summary.rounds', { rounds, final }),
    hands && t('contest.summary.hands', { hands }),
    minutes && t('contest.summary.minutes', { minutes }),
    duplicate && t('contest.format.duplicate.label'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** How the standings are worked out. */
export function wordScoring({
  scoring,
  cap,
  places,
  tie_breaks,
  duplicate,
}: ContestFormat): string {
  const list = tie_breaks.map((name) => t(`contest.tie_breaks.${name}`)).join(t('common.comma'));
  return [
    duplicate && t('contest.format.duplicate.hint'),
    t(`contest.scoring.${scoring}`, { cap: cap ?? 0, places: places.join(' / ') }),
    list && t('contest.scoring.ties', { list }),
    t('contest.scoring.absent'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Such as 4:05, or 1:04:05. */
export function wordDuration(seconds: number): string {
  return new Date(Math.max(0, seconds) * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, '');
}
