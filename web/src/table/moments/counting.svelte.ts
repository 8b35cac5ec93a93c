import { onMount } from 'svelte';
import { paced } from '../motion';
import { sound } from '../sound';
import { onSkip } from './skipping';

const STEP_MS = 330;
const LONGEST_MS = 2800;

/** How many steps are on show: all of them, and any more, once the count has ended. */
export type CountUp = (steps: number) => { readonly shown: number };

/** Call it as a component starts. What is not yet shown takes the class `uncounted`. */
export function countUp(steps: number, done: () => void): ReturnType<CountUp> {
  const pause = steps && paced(Math.min(STEP_MS, LONGEST_MS / steps));
  let shown = $state(pause ? 0 : Infinity);

  $effect(() => {
    if (shown === Infinity) return;
    const timer = setTimeout(() => {
      if (shown === steps) return finish();
      sound('count', { step: shown++ });
    }, pause);
    const unlisten = onSkip(finish);
    return () => {
      clearTimeout(timer);
      unlisten();
    };
  });
  onMount(() => void (pause || done()));

  function finish() {
    shown = Infinity;
    done();
  }

  return {
    get shown() {
      return shown;
    },
  };
}
