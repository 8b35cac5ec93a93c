import { expect, test } from 'vitest';
import { decode, encode } from './mulaw';

test('silence and the loudest samples have the bytes of G.711', () => {
  expect([...encode(Float32Array.of(0, 1, -1, 7))]).toEqual([0xff, 0x80, 0x00, 0x80]);
  expect([...decode(Uint8Array.of(0xff, 0x80, 0x00))].map((each) => each * 32768)).toEqual([
    0, 32124, -32124,
  ]);
});

test('every sample comes back within a thirtieth of its size', () => {
  const samples = Float32Array.from({ length: 2001 }, (_, index) => index / 1000 - 1);
  decode(encode(samples)).forEach((sample, index) => {
    expect(Math.abs(sample - samples[index])).toBeLessThan(Math.abs(samples[index]) / 30 + 0.0002);
  });
});
