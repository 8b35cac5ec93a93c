import type { Component } from 'svelte';

/** What a `pages/<page>/route.ts` exports by default, alone or in a list. */
export interface Route {
  /** Such as `/replay/:hand`; each `:name` reaches the page as a prop. */
  path: string;
  page: () => Promise<{ default: Component<never> }>;
  /** It opens for people whom the door has not let in. */
  public?: boolean;
}

export type Params = Record<string, string>;

/** The values of the pattern's `:name` parts in this path, or null if it does not fit. */
export function matchPath(pattern: string, path: string): Params | null {
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, '(?<$1>[\\w-]+)')}/?$`).exec(path);
  return found && { ...found.groups };
}
