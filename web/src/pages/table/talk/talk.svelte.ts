import { api, ask } from '$lib/api';
import type { Reacted, RoomFrame, Said, Spoke, Wrote } from '$lib/api/schema';
import { decode, RATE } from '$lib/audio/mulaw';
import { nameOf } from '$lib/hall/players';
import { t } from '$lib/i18n';
import { Stored } from '$lib/stored.svelte';
import { maySound, playRecording } from '$table/sound';
import { say } from '$table/voices';

const KEPT_LINES = 30;
const KEPT_MUTES = 100;
const SHOWN_MS = 4000;
const LETTER_MS = 120;

/** One thing that somebody said, with who they then were. */
export interface Line {
  frame: Said | Wrote | Reacted | Spoke;
  speaker: string;
  name: string;
  face: string | null;
  ours: boolean;
  /** A clip's sound. It is fetched at once, as the hall soon forgets it. */
  audio?: Promise<ArrayBuffer>;
}

const muted = new Stored<string[]>('muted-people', []);

/** What this page has heard at its table. It is gone when the page closes. */
export class Talk {
  #lines = $state.raw<Line[]>([]);
  #fresh = $state.raw<Line[]>([]);
  #waiting: Line[] = [];
  #stopPlaying?: () => void;
  #quiet = false;
  playing = $state.raw<Line | null>(null);
  /** Whether the dialog is open. It lists the lines, so none floats over it. */
  open = $state(false);
  /** Whether something was said that could not be shown in full, or played. */
  unread = $state(false);

  /** Oldest first. */
  readonly lines = $derived(this.#lines.filter(({ speaker }) => !this.mutes(speaker)));
  /** What is on show, at most one line for each seat. */
  readonly fresh = $derived(this.#fresh.filter(({ speaker }) => !this.mutes(speaker)));

  mutes(speaker: string): boolean {
    return muted.value.includes(speaker);
  }

  setMuted(speaker: string, on: boolean): void {
    const others = muted.value.filter((each) => each !== speaker);
    muted.value = on ? [...others, speaker].slice(-KEPT_MUTES) : others;
    this.#waiting = this.#waiting.filter((line) => !this.mutes(line.speaker));
    if (on && this.playing?.speaker === speaker) this.#playNext();
  }

  hear(frame: Line['frame'], { room, seat }: RoomFrame): void {
    const occupant = room.seats[frame.seat];
    if (!occupant?.speaker || this.mutes(occupant.speaker)) return;
    const { speaker, face, voice } = occupant;
    const name = nameOf(occupant, frame.seat);
    const line: Line = { frame, speaker, name, face, ours: frame.seat === seat };
    if (frame.type === 'spoke') this.#hearClip(line, room.id, frame.clip);
    if (frame.type === 'said') void say(voice, [frame.phrase], t(`table.phrases.${frame.phrase}`));
    if (frame.type === 'wrote') void say(voice, [frame.cue]);
    this.#lines = [...this.#lines, line].slice(-KEPT_LINES);
    this.#show(line);
  }

  /** Play this clip now, or stop it if it is playing. */
  toggle(line: Line): void {
    if (line !== this.playing) this.#waiting.unshift(line);
    this.#playNext();
  }

  /** While we record, others' clips wait. */
  keepQuiet(quiet: boolean): void {
    this.#quiet = quiet;
    if (quiet && this.playing) this.#waiting.unshift(this.playing);
    this.#playNext();
  }

  close(): void {
    this.keepQuiet(true);
    this.#waiting = [];
  }

  #show(line: Line): void {
    const { frame } = line;
    this.#fresh = [...this.#fresh.filter((each) => each.frame.seat !== frame.seat), line];
    const reading = frame.type === 'wrote' ? frame.text.length * LETTER_MS : 0;
    const length = frame.type === 'spoke' ? frame.seconds * 1000 : reading;
    const hide = () => (this.#fresh = this.#fresh.filter((each) => each !== line));
    setTimeout(hide, SHOWN_MS + length);
  }

  #hearClip(line: Line, id: string, clip: string): void {
    const params = { path: { id, clip } };
    line.audio = ask(api.GET('/api/tables/{id}/clips/{clip}', { params, parseAs: 'arrayBuffer' }));
    line.audio.catch(() => (this.#lines = this.#lines.filter((each) => each !== line)));
    if (line.ours) return;
    if (!maySound()) return void (this.unread = true);
    this.#waiting.push(line);
    if (!this.playing) this.#playNext();
  }

  #playNext(): void {
    this.#stopPlaying?.();
    this.#stopPlaying = undefined;
    const line = (this.playing = this.#quiet ? null : (this.#waiting.shift() ?? null));
    line?.audio?.then(
      (audio) => line === this.playing && this.#play(decode(new Uint8Array(audio))),
      () => line === this.playing && this.#playNext(),
    );
  }

  #play(samples: Float32Array): void {
    this.#stopPlaying?.();
    const stop = playRecording(samples, RATE);
    const timer = setTimeout(() => this.#playNext(), (samples.length / RATE) * 1000 + 200);
    this.#stopPlaying = () => {
      clearTimeout(timer);
      stop();
    };
  }
}
