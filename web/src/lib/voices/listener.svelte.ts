import { toastFailure } from '$lib/api';
import { RATE } from '$lib/audio/mulaw';
import { playRecording, wake } from '$table/sound';
import { onDestroy } from 'svelte';
import { samplesOf } from './recordings';

const PAUSE_MS = 250;

/** Plays recordings that were asked for, one at a time. Make it as a component starts. */
export class Listener {
  /** The cue that is being heard. */
  playing = $state<string | null>(null);
  #turn = 0;
  #stop?: () => void;

  constructor() {
    onDestroy(() => this.stop());
  }

  async play(voice: string, cues: readonly string[] | Promise<string[]>): Promise<void> {
    this.stop();
    wake();
    const turn = this.#turn;
    try {
      for (const cue of await cues) {
        const samples = await samplesOf(voice, cue);
        if (turn !== this.#turn) return;
        [this.playing, this.#stop] = [cue, playRecording(samples, RATE)];
        await new Promise((done) => setTimeout(done, (samples.length / RATE) * 1000 + PAUSE_MS));
      }
    } catch (failure) {
      toastFailure(failure);
    }
    if (turn === this.#turn) this.stop();
  }

  stop(): void {
    this.#turn++;
    this.#stop?.();
    [this.playing, this.#stop] = [null, undefined];
  }
}
