import { untrack } from 'svelte';

export interface News<Event> {
  /** What the latest change added to the history, if it was live. */
  readonly events: readonly Event[];
  /** False after a load, a jump forward (a reconnection) or a step back (a replay). */
  readonly live: boolean;
}

/**
 * Tell what has just happened from what was there already, so that only the former moves and sounds.
 * `burst` is the most events that arrive together in ordinary play. Call it as a component starts.
 */
export function watchHistory<Event>(
  history: () => readonly Event[],
  react?: (events: readonly Event[]) => void,
  burst = 8,
): News<Event> {
  let seen = untrack(history).length;
  let events = $state.raw<readonly Event[]>([]);

  $effect.pre(() => {
    const all = history();
    if (all.length === seen) return;
    const fresh = all.length - seen <= burst ? all.slice(seen) : [];
    seen = all.length;
    events = fresh;
    if (fresh.length) untrack(() => react?.(fresh));
  });

  return {
    get events() {
      return events;
    },
    get live() {
      return events.length > 0;
    },
  };
}
