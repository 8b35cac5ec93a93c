import type { Options } from '$lib/api/schema';

const changes = <T extends object>(from: T, to: T) =>
  Object.fromEntries(Object.entries(to).filter(([name, value]) => value !== from[name as keyof T]));

/** A form of options, with all that another device has changed since the form last looked. */
export function rebased(seen: Options, form: Options, latest: Options): Options {
  if (latest.game !== seen.game) return { ...form, ...changes(seen, latest), rules: latest.rules };
  const theirs = form.game === latest.game ? changes(seen.rules, latest.rules) : {};
  return { ...form, ...changes(seen, latest), rules: { ...form.rules, ...theirs } };
}
