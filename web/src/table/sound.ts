import { microphoneIsOpen } from '$lib/audio/microphone';
import { i18n } from '$lib/i18n';
import { preferences } from '$lib/preferences.svelte';
import type { Effect, Synth } from './effects';

export type { Effect };

const VOICES = { 'zh-Hans': 'zh-CN', 'zh-Hant': 'zh-TW', en: 'en-GB' };

let context: AudioContext | undefined;
let effects: typeof import('./effects') | undefined;

function prepare(): AudioContext | undefined {
  if (preferences.muted.value || !('AudioContext' in window)) return undefined;
  return (context ??= new AudioContext());
}

/** Call this during a tap, for a recording that is to play even with the sound off. */
export function wake(): AudioContext {
  context ??= new AudioContext();
  if (context.state !== 'running') void context.resume();
  return context;
}

let speechUnlocked = false;

const maySpeak = () => !preferences.muted.value && 'speechSynthesis' in window;

/** iOS says nothing until it has once been asked to speak during a gesture. */
function unlockSpeech({ type }: Event): void {
  if (speechUnlocked || !maySpeak()) return;
  speechSynthesis.speak(new SpeechSynthesisUtterance(''));
  speechUnlocked = type !== 'touchend'; // the end of a scroll is no gesture
}

// Opening the sound device takes several frames, which the first tap should not wait for.
setTimeout(prepare);
// Browsers let sound start only from a tap or a key.
for (const gesture of ['click', 'touchend', 'keyup']) {
  addEventListener(gesture, () => prepare() && wake(), { passive: true });
  addEventListener(gesture, unlockSpeech, { passive: true });
}

/** Returns what fades it out. */
export function sound(effect: Effect, { volume = 1, step = 0 } = {}): () => void {
  let synth: Synth | undefined;
  async function play() {
    effects ??= await import('./effects').catch(() => undefined);
    if (!effects || !context) return;
    synth = new effects.Synth(context, volume);
    effects.EFFECTS[effect](synth, step);
  }
  if (maySound() && !microphoneIsOpen()) void play();
  return () => synth?.fadeOut();
}

/** Whether sound is on, and may start. A suspended context would save it all up for its waking. */
export function maySound(): boolean {
  return context?.state === 'running' && !preferences.muted.value;
}

/** After a tap, it plays even with the sound off. Returns what stops it. */
export function playRecording(samples: Float32Array, sampleRate: number): () => void {
  const output = wake();
  const buffer = output.createBuffer(1, samples.length, sampleRate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(output, { buffer });
  // Browsers raise a low rate crudely, which adds a hiss above its own pitches.
  const smooth = new BiquadFilterNode(output, { frequency: sampleRate * 0.45 });
  source.connect(smooth).connect(output.destination);
  source.start();
  return () => source.stop();
}

/** Say a call aloud where the browser can, in place of any that is still being said. */
export function speak(text: string): void {
  if (!maySpeak() || microphoneIsOpen()) return;
  const call = new SpeechSynthesisUtterance(text);
  call.lang = VOICES[i18n.language];
  call.rate = 1.15;
  speechSynthesis.cancel();
  speechSynthesis.speak(call);
}
