import type { Attachment } from 'svelte/attachments';

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** Call back when the children change, and say whether the focus was lost with one of them. */
function onChange(parent: HTMLElement, changed: (lostFocus: boolean) => void): () => void {
  let focused = false;
  const follow = ({ target }: FocusEvent) => (focused = parent.contains(target as Node));
  const changes = new MutationObserver(() =>
    changed(focused && document.activeElement === document.body),
  );
  changes.observe(parent, { childList: true, subtree: true, attributeFilter: ['disabled'] });
  document.addEventListener('focusin', follow);
  return () => {
    changes.disconnect();
    document.removeEventListener('focusin', follow);
  };
}

/** Takes the focus of a button that has gone, so that Tab leads to the next ones to appear. */
export const refuge: Attachment<HTMLElement> = (bar) => {
  bar.tabIndex = -1;
  return onChange(bar, (lostFocus) => lostFocus && bar.focus({ preventScroll: true }));
};

/** Makes the buttons of a hand one tab stop, with the arrow keys, Home and End to move among them. */
export const roving: Attachment<HTMLElement> = (hand) => {
  const buttons = () => [...hand.querySelectorAll<HTMLButtonElement>('button:not(:disabled)')];
  let stop: HTMLButtonElement | undefined;
  let position = 0;

  /** When the piece in focus is played, its neighbour takes over. */
  function settle(lostFocus = false) {
    const all = buttons();
    if (!stop || !all.includes(stop)) stop = all[Math.min(position, all.length - 1)];
    for (const button of all) {
      // Even an unchanged value would have the button's style worked out again.
      const index = button === stop ? '0' : '-1';
      if (button.getAttribute('tabindex') !== index) button.setAttribute('tabindex', index);
    }
    if (lostFocus) stop?.focus({ preventScroll: true });
  }

  hand.addEventListener('focusin', ({ target }) => {
    stop = target as HTMLButtonElement;
    position = Math.max(0, buttons().indexOf(stop));
    settle();
  });

  hand.addEventListener('keydown', (event) => {
    if (!(event.key in STEPS) || !stop) return;
    event.preventDefault();
    const all = buttons();
    all[Math.max(0, Math.min(all.length - 1, all.indexOf(stop) + STEPS[event.key]))].focus();
  });

  settle();
  return onChange(hand, settle);
};
