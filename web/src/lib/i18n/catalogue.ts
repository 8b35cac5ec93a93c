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

export const isError = (key: string) => key.includes('.errors.');

/** The keys that a quoted text in this source is, or is the start of. `${…}` may be anything. */
export function namedIn(source: string, keys: string[]): string[] {
  // What a template fills in may name keys of its own, so the source is read with it and without.
  const both = source + source.replace(/\$\{[^{}`]*\}/g, '*');
  const patterns = [...both.matchAll(/(?<=['"`])[\w.*]+(?=['"`])/g)]
    .map(([text]) => text)
    .filter((text) => text.includes('.') && /\w/.test(text))
    .map((text) => text.replace(/\.$/, '').replaceAll('.', '\\.').replaceAll('*', '.+'));
  const named = new RegExp(`^(${patterns.join('|')})(\\.|$)`);
  return keys.filter((key) => named.test(key));
}
