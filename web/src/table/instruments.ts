/** The things that make the table's sounds. A phone's speaker gives little under 300 Hz. */
import { about, type Mode, type Synth } from './synth';

// prettier-ignore
const MODES = {
  tile: [[1, 1, 1], [1.47, 0.8, 0.8], [2.09, 0.55, 0.6], [2.93, 0.3, 0.45]],
  table: [[1, 1, 1], [2.3, 0.9, 0.7], [3.9, 0.6, 0.5]],
  block: [[1, 1, 1], [2.57, 0.35, 0.5]],
  string: [[1, 1, 1], [2, 0.55, 0.7], [3.01, 0.3, 0.45], [4.03, 0.16, 0.3]],
  drum: [[1, 1, 1], [1.59, 0.7, 0.7], [2.3, 0.6, 0.5], [3.6, 0.45, 0.35]],
  gong: [[1, 1, 1], [1.52, 0.7, 0.9], [2.08, 0.8, 0.85], [2.76, 0.55, 0.7], [3.63, 0.4, 0.6], [5.1, 0.25, 0.4]],
} satisfies Record<string, Mode[]>;

/** One tile against another: hard, bright, and over at once. */
export function clack(synth: Synth, at: number, force = 1, pitch = 2150): void {
  synth.ring(at, about(pitch), MODES.tile, 0.07, about(0.11 * force, 0.12));
  synth.noise(at, { band: [4800, 3000], length: 0.025, volume: 0.3 * force });
}

/** The table, through its felt. */
export function knock(synth: Synth, at: number, force = 1): void {
  synth.ring(at, about(205), MODES.table, 0.13, about(0.11 * force, 0.12));
  synth.noise(at, { band: [1100, 600], length: 0.05, volume: 0.3 * force });
}

/** A card drawn across others. */
export function slide(synth: Synth, at: number, length: number, force = 1): void {
  const band: [number, number] = [about(2200, 0.15), about(5200, 0.15)];
  synth.noise(at, { band, length, volume: 0.16 * force, attack: length * 0.45 });
}

/** A card's corner snapping down. */
export function snap(synth: Synth, at: number, force = 1): void {
  const band: [number, number] = [about(2900, 0.15), 1300];
  synth.noise(at, { band, length: 0.06, volume: about(0.55 * force, 0.12), sharpness: 0.6 });
}

export function woodblock(synth: Synth, at: number, pitch: number, force = 1): void {
  synth.ring(at, pitch, MODES.block, 0.16, 0.2 * force);
  synth.noise(at, { band: [2500, 2000], length: 0.015, volume: 0.15 * force });
}

/** A degree of the pentatonic scale, up or down from the C above middle C. */
export function pitchOf(degree: number): number {
  const octave = Math.floor(degree / 5);
  return 523.25 * 2 ** (octave + [0, 2, 4, 7, 9][degree - octave * 5] / 12);
}

/** A zither. */
export function tune(synth: Synth, at: number, degrees: number[], gap: number, length = 1): void {
  degrees.forEach((degree, index) =>
    synth.ring(at + index * gap, pitchOf(degree), MODES.string, length, 0.095),
  );
}

export function drum(synth: Synth, at: number, force = 1): void {
  synth.ring(at, about(165, 0.02), MODES.drum, 0.4, 0.15 * force, 0.8);
  synth.noise(at, { band: [1200, 500], length: 0.07, volume: 0.3 * force });
}

/** As in an opera band, a large gong's pitch falls, and a small one's rises. */
export function gong(synth: Synth, at: number, size: 'large' | 'small', length: number): void {
  const [pitch, bend] = size === 'large' ? [235, 0.92] : [560, 1.1];
  synth.ring(at, pitch, MODES.gong, length, 0.1, bend);
  synth.noise(at, { band: [5200, 3400], length: length * 0.6, volume: 0.09, attack: 0.01 });
}

export function blast(synth: Synth, at: number, length: number, force = 1): void {
  synth.noise(at, { band: [2600, 900], length: 0.14, volume: 0.4 * force, sharpness: 0.4 });
  synth.noise(at, { band: [900, 140], length, volume: 0.95 * force, attack: 0.02, sharpness: 0.5 });
  synth.ring(at, 120, MODES.block, length * 0.7, 0.17 * force, 0.35);
}

/** A string of firecrackers. */
export function crackle(synth: Synth, at: number, count: number, gap: number): void {
  for (let index = 0; index < count; index++)
    snap(synth, at + index * gap + about(gap, 0.45), about(0.75, 0.4));
}
