/** Making a few recorded words start at once, and sound as loud as anyone else's. */
import { RATE } from './mulaw';

const FRAME = RATE / 50;
/** Under this, a microphone hears only itself. */
const FAINTEST = 0.004;
/** A word lasts at least so many frames, and the tap on a button does not. */
const SHORTEST_WORD = 4;
/** Frames kept around the words, for their soft consonants. */
const [LEAD, TAIL] = [4, 7];

const LOUDNESS = 0.15;
const PEAK = 0.7;

function levelsOf(samples: Float32Array): number[] {
  return Array.from({ length: Math.ceil(samples.length / FRAME) }, (_, index) => {
    const frame = samples.subarray(index * FRAME, (index + 1) * FRAME);
    return Math.sqrt(frame.reduce((sum, sample) => sum + sample * sample, 0) / frame.length);
  });
}

/** Without the silence, or the room's steady noise, at either end. Empty if nothing was said. */
export function trimmed(samples: Float32Array): Float32Array {
  const levels = levelsOf(samples);
  const held = levels.map((_, index) =>
    index + SHORTEST_WORD > levels.length
      ? 0
      : Math.min(...levels.slice(index, index + SHORTEST_WORD)),
  );
  // A microphone may give zeros while it wakes.
  const heard = levels.slice(levels.findIndex(Boolean)).sort((a, b) => a - b);
  const room = heard[Math.floor(heard.length / 10)] ?? 0;
  const threshold = Math.max(FAINTEST, room * 2, Math.max(...held) / 10);
  const spoken = held.map((level) => level > threshold);
  if (!spoken.includes(true)) return new Float32Array();
  const start = Math.max(0, spoken.indexOf(true) - LEAD);
  const end = spoken.lastIndexOf(true) + SHORTEST_WORD + TAIL;
  const words = samples.subarray(start * FRAME, end * FRAME);
  const fade = (index: number) => Math.min(1, index / FRAME, (words.length - 1 - index) / FRAME);
  return words.map((sample, index) => sample * fade(index));
}

/** At the usual loudness, or as near as its peaks allow. Pauses do not count. */
export function levelled(samples: Float32Array): Float32Array {
  const levels = levelsOf(samples);
  const loudest = Math.max(...levels);
  if (loudest < FAINTEST) return samples;
  const loud = levels.filter((level) => level > loudest / 4);
  const loudness = Math.hypot(...loud) / Math.sqrt(loud.length);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(LOUDNESS / loudness, PEAK / peak);
  return samples.map((sample) => sample * gain);
}
