import type { Action } from 'svelte/action';

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** Makes the buttons of a hand one tab stop, with the arrow keys, Home and End to move among them. */
export const roving: Action = (hand) => {
  const buttons = () => [...hand.querySelectorAll<HTMLButtonElement>('button:not(:disabled)')];
  let stop: HTMLButtonElement | undefined;
  let position = 0;
  let focused = false;

  /** When the piece in focus is played, its neighbour takes the focus, not the top of the page. */
  function settle() {
    const all = buttons();
    if (!stop || !all.includes(stop)) stop = all[Math.min(position, all.length - 1)];
    for (const button of all) button.tabIndex = button === stop ? 0 : -1;
    if (focused && document.activeElement === document.body) stop?.focus({ preventScroll: true });
  }

  function follow({ target }: FocusEvent) {
    const index = buttons().indexOf(target as HTMLButtonElement);
    focused = index >= 0;
    if (!focused) return;
    [stop, position] = [target as HTMLButtonElement, index];
    settle();
  }

  function step(event: KeyboardEvent) {
    if (!(event.key in STEPS) || !stop) return;
    event.preventDefault();
    const all = buttons();
    all[Math.max(0, Math.min(all.length - 1, all.indexOf(stop) + STEPS[event.key]))].focus();
  }

  const changes = new MutationObserver(settle);
  changes.observe(hand, {
    childList: true,
    subtree: true,
    attributeFilter: ['disabled'],
  });
  document.addEventListener('focusin', follow);
  hand.addEventListener('keydown', step);
  settle();

  return {
    destroy() {
      changes.disconnect();
      document.removeEventListener('focusin', follow);
    },
  };
};
