/** What the seats say aloud: in their own recorded voice if they have one, or else the browser's. */
import { microphoneIsOpen } from '$lib/audio/microphone';
import { RATE } from '$lib/audio/mulaw';
import { maySound, playRecording, speak } from './sound';

/** Any later, it would seem to belong to another move. */
const LATEST_MS = 2000;

let seated: readonly (string | null)[] = [];

async function recordingOf(voice: string, cues: readonly string[]) {
  const { cuesOf, samplesOf } = await import('$lib/voices/recordings');
  const recorded = await cuesOf(voice);
  const cue = cues.find((each) => recorded.includes(each));
  return cue ? samplesOf(voice, cue) : null;
}

/** Whose voice each seat has. Their calls are fetched now, to be ready. Returns what undoes it. */
export function seatVoices(voices: readonly (string | null)[], calls: readonly string[]) {
  seated = voices;
  for (const voice of voices)
    if (voice) for (const call of calls) recordingOf(voice, [call]).catch(() => {});
  return () => void (seated = []);
}

/**
 * Only for a move that is in the history, which all can see. Called from a tap, it would tell the
 * room of a claim that the others are still deciding on.
 */
export function callOut(seat: number, cues: readonly string[], text: string): void {
  void say(seated[seat], cues, text);
}

/** The first of these cues that the voice has recorded, or else the text, if there is one. */
export async function say(voice: string | null, cues: readonly string[], text = '') {
  const asked = performance.now();
  const wanted = voice && cues.length && maySound() && !microphoneIsOpen();
  const samples = wanted ? await recordingOf(voice, cues).catch(() => null) : null;
  if (performance.now() - asked > LATEST_MS) return;
  if (samples) playRecording(samples, RATE);
  else if (text) speak(text);
}
