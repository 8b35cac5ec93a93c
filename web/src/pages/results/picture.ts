/** A period's results, drawn as one picture for the family's chat. */
import type { CircleResults, GameResults, ResultLine } from '$lib/api/schema';
import { signed, t } from '$lib/i18n';
import { rankOf, wordCounts, wordName, wordPeriod } from './wording';

const WIDTH = 400;
const SCALE = 2.5;
const MARGIN = 16;
const [LEFT, RIGHT] = [2 * MARGIN, WIDTH - 2 * MARGIN];
const [HEAD, GAME_HEAD, ROW, FOOT] = [96, 46, 56, 30];
/** The rest share a row. So two games fit in the 4,096 pixels that an old phone's canvas has. */
const MOST_ROWS = 12;

interface Style {
  size: number;
  colour: string;
  bold?: boolean;
  align?: CanvasTextAlign;
  /** Longer text is narrowed to this width. */
  room?: number;
}

const token = (name: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

const heightOf = (game: GameResults) => GAME_HEAD + ROW * Math.min(game.lines.length, MOST_ROWS);

/** A data URL, since WeChat offers to send a long-pressed image only if it can read it itself. */
export function drawResults(circle: string, results: CircleResults): string {
  const height = results.games.reduce((sum, game) => sum + heightOf(game) + MARGIN, HEAD + FOOT);
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [WIDTH * SCALE, height * SCALE];
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.scale(SCALE, SCALE);
  pen.textBaseline = 'middle';

  fill(pen, 'jade-800', 0, 0, WIDTH, height);
  const centred = { align: 'center', room: RIGHT - LEFT } as const;
  write(pen, circle, WIDTH / 2, 38, { size: 26, colour: 'on-felt', bold: true, ...centred });
  const dates = `${t('results.title')} · ${wordPeriod(results)}`;
  write(pen, dates, WIDTH / 2, 72, { size: 16, colour: 'on-felt-soft', ...centred });
  let top = HEAD;
  for (const game of results.games) {
    drawGame(pen, game, top);
    top += heightOf(game) + MARGIN;
  }
  write(pen, t('common.name'), WIDTH / 2, top + 7, { size: 14, colour: 'jade-300', ...centred });
  return canvas.toDataURL('image/png');
}

function drawGame(pen: CanvasRenderingContext2D, game: GameResults, top: number): void {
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

function drawLine(pen: CanvasRenderingContext2D, line: ResultLine, rank: number, top: number) {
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

function drawPoints(pen: CanvasRenderingContext2D, points: number, y: number): number {
  const colour = points > 0 ? 'cinnabar' : points < 0 ? 'jade-600' : 'ink';
  return write(pen, signed(points), RIGHT, y, { size: 21, colour, bold: true, align: 'right' });
}

function fill(
  pen: CanvasRenderingContext2D,
  colour: string,
  ...box: Parameters<CanvasRect['fillRect']>
) {
  pen.fillStyle = token(colour);
  pen.fillRect(...box);
}

/** Returns the text's width. */
function write(pen: CanvasRenderingContext2D, text: string, x: number, y: number, style: Style) {
  pen.font = `${style.bold ? 700 : 400} ${style.size}px ${token('font')}`;
  pen.fillStyle = token(style.colour);
  pen.textAlign = style.align ?? 'left';
  pen.fillText(text, x, y, style.room ?? WIDTH);
  return pen.measureText(text).width;
}
