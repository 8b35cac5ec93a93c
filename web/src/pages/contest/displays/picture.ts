/** The standings, drawn as one picture for a chat. */
import { t } from '$lib/i18n';
import { drawPicture, fill, LEFT, MARGIN, RIGHT, WIDTH, write } from '$lib/pictures/canvas';
import type { Feed } from '../feed.svelte';
import { wordPoints, wordScore, wordStage } from '../wording';

const ROW = 34;
const MOST_ROWS = 40;

export function drawStandings(feed: Feed): string {
  const { contest, latest, lines } = feed;
  const rest = Math.max(0, lines.length - MOST_ROWS);
  const height = ROW * (lines.length - rest + Math.sign(rest));
  const stage = `${t(`common.games.${contest.format.game}`)} · ${wordStage(contest, latest)}`;

  return drawPicture([contest.name, stage], height + MARGIN, (pen, top) => {
    fill(pen, 'paper', MARGIN, top, WIDTH - 2 * MARGIN, height);
    const [x, soft] = [LEFT + 34, { size: 15, colour: 'ink-soft' }];
    lines.slice(0, MOST_ROWS).forEach(({ entrant, rank, total, final }, row) => {
      const [edge, y] = [top + ROW * row, top + ROW * (row + 0.5)];
      if (rank === 1) fill(pen, 'gold-light', MARGIN, edge, WIDTH - 2 * MARGIN, ROW);
      else fill(pen, 'paper-line', LEFT, edge, RIGHT - LEFT, 1);
      const bold = { size: 17, colour: 'ink', bold: true };
      const score =
        final === null
          ? wordScore(contest.format, total)
          : `${t('contest.final')} ${wordPoints(final)}`;
      const end = RIGHT - write(pen, score, RIGHT, y, { ...bold, align: 'right' }) - 10;
      write(pen, String(rank), LEFT, y, soft);
      write(pen, feed.nameOf(entrant), x, y, { ...bold, room: end - x });
    });
    if (rest)
      write(pen, t('results.picture.others', { count: rest }), x, top + height - ROW / 2, soft);
  });
}
