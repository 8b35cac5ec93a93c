/** How every request travels: it ends in time, and is sent again once if no answer comes. */
import { inHall } from '$lib/root';
import { notice } from '$lib/ui/toast.svelte';

const FIRST_TRY_MS = 8000;
const PAUSE_MS = 500;
const SECOND_TRY_MS = 12_000;

/**
 * The keys of the POSTs that the hall may or may not have carried out. Such a request keeps its key
 * when it is sent again, by us or by the reader, so the hall makes no second room or pad for it.
 */
const unanswered = new Map<string, string>();

/** The hall did not answer, or something in front of it answered instead. */
export class Unreachable extends Error {}

/** For the client's own code, which the browser fetches. Only a reload can ask for it again. */
export function inTime<Code>(loading: Promise<Code>): Promise<Code> {
  return new Promise((resolve, reject) => {
    const fail = (cause: unknown) => reject(new Unreachable(String(cause)));
    const timer = setTimeout(fail, FIRST_TRY_MS + SECOND_TRY_MS, 'no answer');
    void loading.then(resolve, fail).finally(() => clearTimeout(timer));
  });
}

/** Whether the hall answers over HTTP just now. It shows no notice. */
export function isUp(): Promise<boolean> {
  return fetchWithin(FIRST_TRY_MS, inHall('/healthz')).then(
    ({ ok }) => ok,
    () => false,
  );
}

export async function send(request: Request): Promise<Response> {
  const { method, url } = request;
  const body = method === 'GET' ? undefined : await request.arrayBuffer();
  const headers = new Headers(request.headers);
  const content = `${method} ${url} ${new TextDecoder().decode(body)}`;
  if (method === 'POST') {
    const key = unanswered.get(content) ?? newKey();
    unanswered.set(content, key);
    headers.set('Idempotency-Key', key);
  }
  const attempt = (limit: number) => fetchWithin(limit, url, { method, headers, body });
  const response = await attempt(FIRST_TRY_MS).catch(async () => {
    notice.retries += 1;
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    return attempt(SECOND_TRY_MS).finally(() => (notice.retries -= 1));
  });
  if (response.status < 500) unanswered.delete(content);
  return response;
}

async function fetchWithin(limit: number, url: string, init?: RequestInit): Promise<Response> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), limit);
  try {
    const response = await fetch(url, { ...init, signal: controller.signal });
    await response.clone().arrayBuffer(); // an answer can also stall half-way
    return response;
  } finally {
    clearTimeout(timer);
  }
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how a home network is served. */
export function newKey(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}
