/**
 * G.711 μ-law, the telephone's format: a byte a sample. No format that browsers record themselves
 * plays in all the others.
 */
export const RATE = 8000;

const FULL = 32768;
const BIAS = 132;

export function encode(samples: Float32Array): Uint8Array {
  return Uint8Array.from(samples, (sample) => {
    const size = Math.min(Math.round(Math.abs(sample) * FULL) + BIAS, FULL - 1);
    const exponent = 24 - Math.clz32(size);
    return ~((sample < 0 ? 0x80 : 0) | (exponent << 4) | ((size >> (exponent + 3)) & 15));
  });
}

export function decode(bytes: Uint8Array): Float32Array {
  return Float32Array.from(bytes, (byte) => {
    const size = ((((~byte & 15) << 3) + BIAS) << ((~byte >> 4) & 7)) - BIAS;
    return (byte & 0x80 ? size : -size) / FULL;
  });
}
