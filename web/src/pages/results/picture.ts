/** A period's results, drawn as one picture for the family's chat. */
import type { CircleResults, GameResults, ResultLine } from '$lib/api/schema';
import { signed, t } from '$lib/i18n';
import {
  drawPicture,
  fill,
  LEFT,
  MARGIN,
  RIGHT,
  WIDTH,
  write,
  type Pen,
} from '$lib/pictures/canvas';
import { rankOf, wordCounts, wordName, wordPeriod } from './wording';

const [GAME_HEAD, ROW] = [46, 56];
/** The rest share a row, so that two games fit. */
const MOST_ROWS = 12;

const heightOf = (game: GameResults) => GAME_HEAD + ROW * Math.min(game.lines.length, MOST_ROWS);

export function drawResults(circle: string, results: CircleResults): string {
  const height = results.games.reduce((sum, game) => sum + heightOf(game) + MARGIN, 0);
  const dates = `${t('results.title')} · ${wordPeriod(results)}`;
  return drawPicture([circle, dates], height, (pen, top) => {
    for (const game of results.games) {
      drawGame(pen, game, top);
      top += heightOf(game) + MARGIN;
    }
  });
}

function drawGame(pen: Pen, game: GameResults, top: number): void {
  fill(pen, 'paper', MARGIN, top, WIDTH - 2 * MARGIN, heightOf(game));
  const [y, hands] = [top + GAME_HEAD / 2, t('results.hands', { count: game.hands })];
  write(pen, t(`common.games.${game.game}`), LEFT, y, { size: 18, colour: 'ink', bold: true });
  write(pen, hands, RIGHT, y, { size: 14, colour: 'ink-soft', align: 'right' });

  const shown = game.lines.length > MOST_ROWS ? game.lines.slice(0, MOST_ROWS - 1) : game.lines;
  const rowTop = (row: number) => top + GAME_HEAD + ROW * row;
  shown.forEach((line, row) => drawLine(pen, line, rankOf(line, game.lines), rowTop(row)));
  const rest = game.lines.slice(shown.length);
  if (rest.length) {
    const middle = rowTop(shown.length) + ROW / 2;
    const others = t('results.picture.others', { count: rest.length });
    const points = rest.reduce((sum, line) => sum + line.points, 0);
    fill(pen, 'paper-line', LEFT, rowTop(shown.length), RIGHT - LEFT, 1);
    write(pen, others, LEFT + 28, middle, { size: 17, colour: 'ink-soft' });
    drawPoints(pen, points, middle);
  }
}

function drawLine(pen: Pen, line: ResultLine, rank: number, top: number) {
  if (line.big_winner) fill(pen, 'gold-light', MARGIN, top, WIDTH - 2 * MARGIN, ROW);
  else fill(pen, 'paper-line', LEFT, top, RIGHT - LEFT, 1);
  const [x, y] = [LEFT + 28, top + 20];
  write(pen, String(rank), LEFT, y, { size: 16, colour: 'ink-soft' });
  let end = RIGHT - drawPoints(pen, line.points, y) - 10;
  if (line.big_winner) {
    const style = { size: 14, colour: 'gold-dark', bold: true, align: 'right' } as const;
    end -= write(pen, t('results.big_winner'), end, y, style) + 8;
  }
  write(pen, wordName(line), x, y, { size: 18, colour: 'ink', bold: true, room: end - x });
  const counts = wordCounts(line).join(' · ');
  write(pen, counts, x, top + 42, { size: 13, colour: 'ink-soft', room: RIGHT - x });
}

function drawPoints(pen: Pen, points: number, y: number): number {
  const colour = points > 0 ? 'cinnabar' : points < 0 ? 'jade-600' : 'ink';
  return write(pen, signed(points), RIGHT, y, { size: 21, colour, bold: true, align: 'right' });
}
