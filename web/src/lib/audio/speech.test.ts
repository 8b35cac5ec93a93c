import { expect, test } from 'vitest';
import { RATE } from './mulaw';
import { levelled, trimmed } from './speech';

/** Stretches of a hum, each as its seconds and its amplitude. */
function hum(...stretches: [number, number][]): Float32Array {
  const sizes = stretches.flatMap(([seconds, size]) => Array(seconds * RATE).fill(size));
  return Float32Array.from(sizes, (size, index) => size * Math.sin(index / 4));
}

const peak = (samples: Float32Array) => Math.max(...samples.map(Math.abs));

test.each([0, 0.001, 0.03])('words and their pause are cut out of a room as loud as %s', (room) => {
  const quiet: [number, number] = [1, room];
  const tap: [number, number] = [0.02, 0.9];
  const words = trimmed(
    hum([0.5, 0], tap, quiet, [0.3, 0.2], [0.2, room], [0.5, 0.08], quiet, tap),
  );
  expect(words.length / RATE).toBeGreaterThan(1);
  expect(words.length / RATE).toBeLessThan(1.3);
  expect(peak(words)).toBeCloseTo(0.2);
  expect(peak(Float32Array.of(words[0], words[words.length - 1]))).toBe(0);
});

test('silence, steady noise and a tap are not words', () => {
  const sounds = [hum(), hum([1, 0]), hum([2, 0.1]), hum([1, 0.001], [0.02, 0.9], [1, 0.001])];
  expect(sounds.map((sound) => trimmed(sound).length)).toEqual([0, 0, 0, 0]);
});

test('a whisper and a shout come out alike, however long their pauses', () => {
  const [whisper, shout] = [hum([0.3, 0.01], [2, 0], [0.3, 0.01]), hum([0.5, 1])].map(levelled);
  expect(peak(whisper)).toBeCloseTo(peak(shout));
  expect(peak(levelled(shout))).toBeCloseTo(peak(shout));
});

test('nothing is raised until it clips, and silence is not raised at all', () => {
  const spiked = hum([1, 0.02]);
  spiked[100] = 0.2;
  expect(peak(levelled(spiked))).toBeLessThan(0.71);
  expect(peak(levelled(hum([1, 0.001])))).toBeLessThan(0.0011);
});
