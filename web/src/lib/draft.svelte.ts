import { onDestroy } from 'svelte';

/** A form's fields, which outlast a reload of their tab. Going to another page drops them. */
export function draft<Fields extends object>(name: string, initial: Fields): Fields {
  const key = `chaguan.draft.${name}`;
  const kept = inTab((storage) => JSON.parse(storage.getItem(key) ?? '{}'));
  const fields = $state<Fields>({ ...initial, ...kept });
  $effect(() => inTab((storage) => storage.setItem(key, JSON.stringify(fields))));
  onDestroy(() => inTab((storage) => storage.removeItem(key)));
  return fields;
}

function inTab<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined; // storage is full or barred
  }
}
