/** The words of a circle's results, which the page and the picture share. */
import type { CircleResults, ResultLine } from '$lib/api/schema';
import { wordLevel } from '$lib/hall/players';
import { t } from '$lib/i18n';

/** At noon here, so that the day is the same wherever the reader is. */
const noonOf = (day: string) => new Date(`${day}T12:00:00`);

export function wordPeriod({ period, first_day, last_day }: CircleResults): string {
  return t(`results.dates.${period}`, { first: noonOf(first_day), last: noonOf(last_day) });
}

export function wordName({ name, level, bot_number }: ResultLine): string {
  if (level) return t('results.bot', { level: wordLevel(level), number: bot_number ?? 1 });
  return name || t('common.deleted');
}

/** The hands played, and each count that is not zero. */
export function wordCounts({ hands, counts }: ResultLine): string[] {
  const some = Object.entries(counts).filter(([, count]) => count);
  const worded = some.map(([name, count]) => t(`results.counts.${name}`, { count }));
  return [t('results.hands', { count: hands }), ...worded];
}

/** Those with equal points share a rank. */
export function rankOf(line: ResultLine, lines: readonly ResultLine[]): number {
  return 1 + lines.findIndex((each) => each.points === line.points);
}
