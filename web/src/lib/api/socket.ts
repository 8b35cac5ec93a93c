import ReconnectingSocket from 'partysocket/ws';
import { on } from 'svelte/events';
import { hallUrl } from '$lib/root';
import { watchForBlocking } from './blocking.svelte';

/** The close code after which the hall does not want us back. */
export const FINAL = 4000;

/** A socket to the hall that connects again whenever it drops. Nothing is queued meanwhile. */
export function openSocket(path: string): ReconnectingSocket {
  const socket = new ReconnectingSocket(hallUrl().replace(/^http/, 'ws') + path, [], {
    minReconnectionDelay: 300 + Math.random() * 300,
    maxReconnectionDelay: 3000,
    connectionTimeout: 8000,
    maxEnqueuedMessages: 0,
    shouldReconnectOnClose: (event) => event.code !== FINAL,
  });
  watchForBlocking(socket);
  return socket;
}

/** Hear each frame of a socket that only tells. Returns what stops it. */
export function followSocket<News>(path: string, hear: (news: News) => void): () => void {
  const socket = openSocket(path);
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  // A phone that has slept cannot tell whether its socket still lives.
  const stop = on(document, 'visibilitychange', () => document.hidden || socket.reconnect());
  return () => {
    stop();
    socket.close();
  };
}
