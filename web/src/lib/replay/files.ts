/** Records that were opened from files. Each is kept in this browser, under an id of its own. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { api, ask } from '$lib/api';
import { Stored } from '$lib/stored.svelte';

const PREFIX = 'file';
const MOST_KEPT = 30;
/** More than the hall takes, so that it refuses a video without the whole of it being read. */
const MOST_BYTES = 2 ** 20;

type Kept = Record<string, unknown>;

/** They hold a record until the page closes, even where storage is barred. */
const slots: Record<string, Stored<Kept | undefined>> = {};

const slot = (id: string) =>
  (slots[id] ??= new Stored<Kept | undefined>(id.replace(PREFIX, 'record'), {}));

/** Whether this stands in an address where the id of one of the hall's hands would. */
export const isFile = (id: string) => id.startsWith(PREFIX);

/** Nothing, if the file was opened on another device, or long ago. */
export function keptRecord(id: string): Kept | undefined {
  const record = slot(id).value;
  return record?.format ? record : undefined;
}

/** Have the hall read a record, keep it, and return its id. */
export async function openFile(file: Blob): Promise<string> {
  const bodySerializer = () => file.slice(0, MOST_BYTES);
  const { record } = await ask(api.POST('/api/replays', { body: {}, bodySerializer }));
  const id = `${PREFIX}-${bytesToHex(sha256(utf8ToBytes(JSON.stringify(record)))).slice(0, 12)}`;
  const recent = new Stored<string[]>('files', []);
  const ids = [...new Set([id, ...recent.value])];
  for (const old of ids.splice(MOST_KEPT)) slot(old).value = undefined;
  recent.value = ids;
  slot(id).value = record;
  return id;
}
