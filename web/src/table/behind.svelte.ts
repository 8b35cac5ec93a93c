import { untrack } from 'svelte';
import { afterPaint } from './motion';

/** A value that follows its source a frame later. Make it as a component starts. */
export function behind<Value>(source: () => Value): { readonly current: Value } {
  let current = $state.raw(untrack(source));
  $effect(() => {
    const next = source();
    return afterPaint(() => (current = next));
  });
  return {
    get current() {
      return current;
    },
  };
}
