import { i18n } from '$lib/i18n';
import { preferences } from '$lib/preferences.svelte';
import { Synth } from './synth';

/** A pentatonic scale, in hertz. */
const [GONG, SHANG, JUE, ZHI, YU] = [523, 587, 659, 784, 880];

function tune(synth: Synth, pitches: number[], gap: number, length = 0.5) {
  pitches.forEach((pitch, index) => synth.pluck(index * gap, pitch, length, 0.16));
}

const EFFECTS = {
  select: (synth) => synth.rustle(0, 3600, 0.04, 0.25, 2),
  card(synth) {
    synth.rustle(0, 2800, 0.12, 0.3, 0.7);
    synth.pluck(0.1, 190, 0.07, 0.25, 110);
  },
  tile(synth) {
    synth.rustle(0, 2300, 0.05, 1.2, 5);
    synth.pluck(0, 820, 0.05, 0.25, 560);
  },
  pass: (synth) => synth.pluck(0, 300, 0.1, 0.2, 220),
  deal(synth) {
    for (let card = 0; card < 12; card++) synth.rustle(card * 0.055, 3000, 0.06, 0.22);
  },
  dice(synth) {
    for (const at of [0, 0.07, 0.16, 0.22, 0.33, 0.47])
      synth.rustle(at, 2600 - at * 900, 0.04, 1, 6);
  },
  turn: (synth) => tune(synth, [ZHI, GONG * 2], 0.11),
  call(synth) {
    synth.pluck(0, 150, 0.25, 0.45, 80);
    tune(synth, [JUE, YU], 0.05);
  },
  bomb(synth) {
    synth.pluck(0, 170, 0.7, 0.6, 35);
    synth.rustle(0, 320, 0.8, 1, 0.5);
  },
  warning: (synth) => tune(synth, [YU, JUE, YU, JUE], 0.12, 0.16),
  win: (synth) => tune(synth, [GONG, SHANG, JUE, ZHI, YU, GONG * 2], 0.09, 0.8),
  lose: (synth) => tune(synth, [JUE, SHANG, GONG, YU / 2], 0.18, 0.7),
} satisfies Record<string, (synth: Synth) => void>;

export type Effect = keyof typeof EFFECTS;

const VOICES = { 'zh-Hans': 'zh-CN', 'zh-Hant': 'zh-TW', en: 'en-GB' };

let synth: Synth | undefined;

function prepare(): Synth | undefined {
  if (preferences.muted.value || !('AudioContext' in window)) return undefined;
  return (synth ??= new Synth());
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
  addEventListener(gesture, () => prepare()?.wake(), { passive: true });
  addEventListener(gesture, unlockSpeech, { passive: true });
}

export function sound(effect: Effect): void {
  if (synth && maySound()) EFFECTS[effect](synth);
}

/** Whether sound is on, and the browser has let it start. */
export function maySound(): boolean {
  return !!synth?.awake && !preferences.muted.value;
}

/** After a tap, it plays even with the sound off. Returns what stops it. */
export function playRecording(samples: Float32Array, sampleRate: number): () => void {
  synth ??= new Synth();
  synth.wake();
  return synth.play(samples, sampleRate);
}

/** Say a call aloud where the browser can, in place of any that is still being said. */
export function speak(text: string): void {
  if (!maySpeak()) return;
  const call = new SpeechSynthesisUtterance(text);
  call.lang = VOICES[i18n.language];
  call.rate = 1.15;
  speechSynthesis.cancel();
  speechSynthesis.speak(call);
}
