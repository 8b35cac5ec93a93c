/** The drawing tools for tile faces, which are 60 units wide and 80 high. */
import glyphs from './glyphs.json';

export const INK = {
  red: '#c0261c',
  green: '#12703f',
  blue: '#1a3c7c',
  black: '#1c2333',
  pink: '#de5679',
  amber: '#d98514',
  bark: '#6b4226',
  ivory: '#fbf6e6',
};
export type Ink = keyof typeof INK;

/** The attributes of one SVG path. A face has only a few, so that a full table is cheap to draw. */
export interface Layer {
  d: string;
  fill: string;
  stroke?: string;
  pen?: number;
  transform?: string;
}

export const fill = (ink: Ink, ...paths: string[]): Layer => ({
  d: paths.join(''),
  fill: INK[ink],
});

export const line = (ink: Ink, width: number, ...paths: string[]): Layer => ({
  d: paths.join(''),
  fill: 'none',
  stroke: INK[ink],
  pen: width,
});

const GLYPH_EM = 200;

/** A character centred on a point, and thickened as if it were carved. */
export function glyph(
  ink: Ink,
  character: string,
  x: number,
  y: number,
  width: number,
  height = width,
): Layer {
  return {
    ...line(ink, 6, (glyphs as Record<string, string>)[character] ?? ''),
    fill: INK[ink],
    transform: `translate(${x} ${y}) scale(${width / GLYPH_EM} ${height / GLYPH_EM})`,
  };
}

const round = (value: number) => Math.round(value * 100) / 100;

/** A path of absolute `x y` pairs, scaled and turned clockwise about the origin, then moved. */
export function place(path: string, x: number, y: number, scale = 1, degrees = 0): string {
  const cos = scale * Math.cos((degrees * Math.PI) / 180);
  const sin = scale * Math.sin((degrees * Math.PI) / 180);
  return path.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_, u: string, v: string) =>
      `${round(x + +u * cos - +v * sin)} ${round(y + +u * sin + +v * cos)}`,
  );
}

/** Copies of a path, evenly spaced about a point. */
export function rosette(path: string, count: number, x: number, y: number, scale: number): string {
  const turns = Array.from({ length: count }, (_, index) => (360 * index) / count);
  return turns.map((degrees) => place(path, x, y, scale, degrees)).join('');
}

export function disc(x: number, y: number, radius: number): string {
  const r = round(radius);
  return `M${round(x - r)} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0`;
}

// These grow upward from the origin, one unit long.
export const PETAL = 'M0 0C-0.75 -0.6 -0.35 -1 0 -1C0.35 -1 0.75 -0.6 0 0Z';
export const LEAF = 'M0 0C-0.3 -0.3 -0.2 -0.65 0 -1C0.2 -0.65 0.3 -0.3 0 0Z';
export const BLADE = 'M0 0C-0.17 -0.3 -0.12 -0.6 0 -1C0.12 -0.6 0.17 -0.3 0 0Z';
export const DROP = 'M0 -0.3C-0.24 -0.85 -0.1 -1 0 -1C0.1 -1 0.24 -0.85 0 -0.3Z';
