/** Two instruments, from which every effect is made. Times are seconds from now. */
export class Synth {
  readonly #context = new AudioContext();
  readonly #noise = this.#context.createBuffer(
    1,
    this.#context.sampleRate,
    this.#context.sampleRate,
  );

  constructor() {
    const samples = this.#noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }

  /** A suspended context would keep its sounds, and play them all at once on waking. */
  get awake(): boolean {
    return this.#context.state === 'running';
  }

  wake(): void {
    if (!this.awake) void this.#context.resume();
  }

  /** A plucked note, which may slide to another pitch. */
  pluck(at: number, pitch: number, length: number, volume: number, endPitch = pitch): void {
    const start = this.#context.currentTime + at;
    const note = new OscillatorNode(this.#context, { type: 'triangle' });
    note.frequency
      .setValueAtTime(pitch, start)
      .exponentialRampToValueAtTime(endPitch, start + length);
    this.#sound(note, note, start, length, volume);
  }

  /** A burst of noise around a pitch: paper when broad, a knock when sharp. */
  rustle(at: number, pitch: number, length: number, volume: number, sharpness = 1): void {
    const noise = new AudioBufferSourceNode(this.#context, {
      buffer: this.#noise,
    });
    const band = new BiquadFilterNode(this.#context, {
      type: 'bandpass',
      frequency: pitch,
      Q: sharpness,
    });
    this.#sound(noise, noise.connect(band), this.#context.currentTime + at, length, volume);
  }

  /** A recording, at any rate. Returns what stops it. */
  play(samples: Float32Array, sampleRate: number): () => void {
    const buffer = this.#context.createBuffer(1, samples.length, sampleRate);
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    // Browsers raise a low rate crudely, which adds a hiss above its own pitches.
    const smooth = new BiquadFilterNode(this.#context, { frequency: sampleRate * 0.45 });
    source.connect(smooth).connect(this.#context.destination);
    source.start();
    return () => source.stop();
  }

  #sound(
    source: AudioScheduledSourceNode,
    output: AudioNode,
    start: number,
    length: number,
    volume: number,
  ): void {
    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.004)
      .exponentialRampToValueAtTime(0.001, start + length);
    output.connect(envelope).connect(this.#context.destination);
    source.start(start);
    source.stop(start + length);
  }
}
