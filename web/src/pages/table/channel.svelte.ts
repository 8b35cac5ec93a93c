import { on } from 'svelte/events';
import { Refused, Unreachable } from '$lib/api';
import type { AidsFrame, Command, Done, Frame } from '$lib/api/schema';
import { openSocket } from '$lib/api/socket';

/** Of silence before a ping, and then before the link is given up. */
const HEARTBEAT_MS = 5000;

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;
export type Request = WithoutId<Command>;
type Reply = Done | AidsFrame;
/** A frame that nobody asked for. */
export type News = Exclude<Frame, { id: unknown }>;

interface Waiter {
  resolve(reply: Reply): void;
  reject(failure: Error): void;
}

/** A table's socket: it pairs replies with requests, and notices a link that has silently died. */
export class Channel {
  /** Whether the table has spoken since the link last dropped. */
  online = $state(false);
  /** How many times it has dropped. */
  drops = 0;

  readonly #socket;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #waiters = new Map<number, Waiter>();
  readonly #listeners;
  #heartbeat?: ReturnType<typeof setInterval>;
  #unanswered = false;
  #lastId = 0;

  constructor(path: string, onnews: (news: News) => void) {
    this.#socket = openSocket(path);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data), onnews);
    this.#socket.onclose = () => this.#drop();
    // A phone that wakes, or finds another network, should not wait for the next beat.
    this.#listeners = [
      on(document, 'visibilitychange', () => document.hidden || this.#probe()),
      on(window, 'online', () => this.#probe()),
    ];
    this.#probe();
  }

  /** The reply. It fails with `Refused`, or with `Unreachable` if the link drops first. */
  request(request: Request): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (!this.online) return reject(new Unreachable());
      const id = ++this.#lastId;
      this.#waiters.set(id, { resolve, reject });
      this.#socket.send(JSON.stringify({ ...request, id }));
    });
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const stop of this.#listeners) stop();
    this.#socket.close();
  }

  #receive(frame: Frame, onnews: (news: News) => void): void {
    this.#startSilence();
    if (!('id' in frame)) {
      this.online = true;
      return onnews(frame);
    }
    if (frame.id === null) return;
    const waiter = this.#waiters.get(frame.id);
    this.#waiters.delete(frame.id);
    if (frame.type === 'refused') waiter?.reject(new Refused(frame.problem));
    else waiter?.resolve(frame);
  }

  #drop(): void {
    this.online = false;
    this.drops += 1;
    this.#unanswered = false;
    for (const waiter of this.#waiters.values()) waiter.reject(new Unreachable());
    this.#waiters.clear();
  }

  #probe(): void {
    this.#startSilence();
    this.#beat();
  }

  #startSilence(): void {
    this.#unanswered = false;
    clearInterval(this.#heartbeat);
    this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  }

  #beat(): void {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    if (this.#unanswered) return this.#socket.reconnect();
    this.#unanswered = true;
    this.#socket.send(JSON.stringify({ type: 'ping' }));
  }
}
