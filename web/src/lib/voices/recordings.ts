/** Anyone's recordings, by the key of their voice. What a key gives never changes. */
import { api, ask } from '$lib/api';
import { decode } from '$lib/audio/mulaw';
import { levelled } from '$lib/audio/speech';

const KEPT = 100;

const fetched = new Map<string, Promise<unknown>>();

function once<Result>(name: string, fetch: () => Promise<Result>): Promise<Result> {
  if (!fetched.has(name)) {
    if (fetched.size >= KEPT) fetched.delete([...fetched.keys()][0]);
    const request = fetch();
    fetched.set(name, request);
    request.catch(() => fetched.delete(name));
  }
  return fetched.get(name) as Promise<Result>;
}

export function cuesOf(key: string): Promise<string[]> {
  const params = { path: { key } };
  return once(key, async () => (await ask(api.GET('/api/voices/{key}', { params }))).cues);
}

/** Levelled here, as the hall keeps whatever it is sent. */
export function samplesOf(key: string, cue: string): Promise<Float32Array> {
  const params = { path: { key, cue } };
  return once(`${key}/${cue}`, async () => {
    const request = api.GET('/api/voices/{key}/{cue}', { params, parseAs: 'arrayBuffer' });
    return levelled(decode(new Uint8Array(await ask(request))));
  });
}
