import type ReconnectingSocket from 'partysocket/ws';
import { isUp } from './transport';

/** Fewer would blame the network for a hall that has just restarted. */
const FAILURES_TO_BE_SURE = 3;

/** `blocked`: the hall answers over HTTP, but something on the way lets no WebSocket through. */
export const sockets = $state({ blocked: false });

/** A browser does not say why a socket failed, so after each failure we try HTTP. */
export function watchForBlocking(socket: ReconnectingSocket): void {
  let failures = 0;
  const reset = () => ([failures, sockets.blocked] = [0, false]);
  socket.addEventListener('open', reset);
  socket.addEventListener('error', async () => {
    if (!(await isUp()) || socket.readyState === WebSocket.OPEN) reset();
    else if (++failures >= FAILURES_TO_BE_SURE) sockets.blocked = true;
  });
}
