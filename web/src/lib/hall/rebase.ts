import type { Options } from '$lib/api/schema';

type Terms = Pick<Options, 'game' | 'rules'>;

/** What `to` has otherwise, or leaves out. */
function changes<T extends object>(from: T, to: T): object {
  const names = Object.keys({ ...from, ...to }) as (keyof T)[];
  return Object.fromEntries(
    names.filter((name) => String(to[name]) !== String(from[name])).map((name) => [name, to[name]]),
  );
}

/** A form of options, with all that another device has changed since the form last looked. */
export function rebased<Form extends Terms>(seen: Form, form: Form, latest: Form): Form {
  if (latest.game !== seen.game) return { ...form, ...changes(seen, latest), rules: latest.rules };
  const theirs = form.game === latest.game ? changes(seen.rules, latest.rules) : {};
  return { ...form, ...changes(seen, latest), rules: { ...form.rules, ...theirs } };
}
