export interface Messages {
  [name: string]: string | Messages;
}

/** One language's messages by dotted key, from its area files by path. */
export function catalogueOf(files: Record<string, Messages>): Map<string, string> {
  return new Map(
    Object.entries(files).flatMap(([path, messages]) =>
      flatten(path.replace(/^.*\/|\.json$/g, ''), messages),
    ),
  );
}

function flatten(key: string, entry: string | Messages): [string, string][] {
  if (typeof entry === 'string') return [[key, entry]];
  return Object.entries(entry).flatMap(([name, inner]) => flatten(`${key}.${name}`, inner));
}
