/** How one mode of a struck thing rings: its pitch, strength and length, as parts of the whole. */
export type Mode = [pitch: number, strength: number, length: number];

interface Noise {
  /** The middle of its band in hertz, at the start and at the end. */
  band: [number, number];
  length: number;
  volume: number;
  attack?: number;
  sharpness?: number;
}

const NOISE_SECONDS = 1;
const FADE = 0.08;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(context);
  if (buffer) return buffer;
  buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  // At a lower rate, such as a headset's, the same noise would be packed into fewer pitches.
  const size = Math.sqrt(context.sampleRate / 48000);
  for (let index = 0; index < samples.length; index++)
    samples[index] = (Math.random() * 2 - 1) * size;
  noises.set(context, buffer);
  return buffer;
}

/** Near this value. No two tiles sound quite alike, and a sound that never varies soon grates. */
export const about = (value: number, spread = 0.06) =>
  value * (1 + spread * (Math.random() * 2 - 1));

/** One sound, built of ringing modes and bands of noise. Times are seconds from its start. */
export class Synth {
  readonly #context: BaseAudioContext;
  readonly #output: GainNode;
  readonly #start: number;

  constructor(context: BaseAudioContext, volume = 1) {
    this.#context = context;
    this.#output = new GainNode(context, { gain: volume });
    this.#output.connect(context.destination);
    // A little ahead, or the audio thread would have passed the first click before it hears of it.
    this.#start = context.currentTime + 0.015;
  }

  /** Something struck or plucked. By its end the pitch has been multiplied by `bend`. */
  ring(at: number, pitch: number, modes: Mode[], length: number, volume: number, bend = 1): void {
    const start = this.#start + at;
    for (const [ratio, strength, lasting] of modes) {
      const mode = new OscillatorNode(this.#context);
      mode.frequency
        .setValueAtTime(pitch * ratio, start)
        .exponentialRampToValueAtTime(pitch * ratio * bend, start + length * lasting);
      mode.start(start);
      this.#shape(mode, mode, start, 0.001, length * lasting, volume * strength);
    }
  }

  /** Paper when broad and slow, a click when short. */
  noise(at: number, { band, length, volume, attack = 0.001, sharpness = 0.8 }: Noise): void {
    const start = this.#start + at;
    const buffer = noiseFor(this.#context);
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop: true });
    const filter = new BiquadFilterNode(this.#context, { type: 'bandpass', Q: sharpness });
    filter.frequency
      .setValueAtTime(band[0], start)
      .exponentialRampToValueAtTime(band[1], start + length);
    source.start(start, Math.random() * NOISE_SECONDS);
    this.#shape(source, source.connect(filter), start, attack, length, volume);
  }

  fadeOut(): void {
    this.#output.gain.setTargetAtTime(0, this.#context.currentTime, FADE);
  }

  /** It rises, and then falls by 60 dB. */
  #shape(
    source: AudioScheduledSourceNode,
    output: AudioNode,
    start: number,
    attack: number,
    length: number,
    volume: number,
  ): void {
    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + attack)
      .exponentialRampToValueAtTime(volume / 1000, start + length);
    output.connect(envelope).connect(this.#output);
    source.stop(start + length);
  }
}
