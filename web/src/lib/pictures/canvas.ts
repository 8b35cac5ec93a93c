/** Results drawn as one picture for a chat: a title on the felt, and what the caller draws below. */
import { t } from '$lib/i18n';

export type Pen = CanvasRenderingContext2D;

export const WIDTH = 400;
export const MARGIN = 16;
export const [LEFT, RIGHT] = [2 * MARGIN, WIDTH - 2 * MARGIN];
const SCALE = 2.5;
const [HEAD, FOOT] = [96, 30];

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

/**
 * A data URL, since WeChat offers to send a long-pressed image only if it can read it itself.
 * Keep `height` under 1,500: an old phone's canvas has 4,096 pixels.
 */
export function drawPicture(
  [title, subtitle]: [string, string],
  height: number,
  draw: (pen: Pen, top: number) => void,
): string {
  const whole = HEAD + height + FOOT;
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [WIDTH * SCALE, whole * SCALE];
  const pen = canvas.getContext('2d') as Pen;
  pen.scale(SCALE, SCALE);
  pen.textBaseline = 'middle';

  fill(pen, 'jade-800', 0, 0, WIDTH, whole);
  const [middle, centred] = [WIDTH / 2, { align: 'center', room: RIGHT - LEFT } as const];
  write(pen, title, middle, 38, { size: 26, colour: 'on-felt', bold: true, ...centred });
  write(pen, subtitle, middle, 72, { size: 16, colour: 'on-felt-soft', ...centred });
  draw(pen, HEAD);
  write(pen, t('common.name'), middle, whole - 23, { size: 14, colour: 'jade-300', ...centred });
  return canvas.toDataURL('image/png');
}

export function fill(pen: Pen, colour: string, ...box: Parameters<CanvasRect['fillRect']>) {
  pen.fillStyle = token(colour);
  pen.fillRect(...box);
}

/** Returns the text's width. */
export function write(pen: Pen, text: string, x: number, y: number, style: Style) {
  pen.font = `${style.bold ? 700 : 400} ${style.size}px ${token('font')}`;
  pen.fillStyle = token(style.colour);
  pen.textAlign = style.align ?? 'left';
  pen.fillText(text, x, y, style.room ?? WIDTH);
  return pen.measureText(text).width;
}
