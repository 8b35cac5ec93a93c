/** What `<dialog>` would do, which iOS has only from 15.4. */
import { on } from 'svelte/events';

const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex]';

/** Lift an element to the end of the body, clear of any ancestor's clipping or transform. */
export function portal(element: HTMLElement): () => void {
  document.body.append(element);
  return () => element.remove();
}

/** Take the focus, keep Tab inside, and give the focus back at the end. */
export function holdFocus(dialog: HTMLElement): () => void {
  const opener = document.activeElement as HTMLElement | null;
  // After `portal` has moved the dialog, which would drop the focus.
  queueMicrotask(() => {
    (dialog.querySelector<HTMLElement>('[data-autofocus]') ?? dialog).focus();
  });
  const stop = on(document, 'keydown', (event) => {
    if (event.key === 'Tab' && isTopmost(dialog)) wrapFocus(dialog, event);
  });
  return () => {
    stop();
    opener?.focus({ preventScroll: true });
  };
}

export function isTopmost(dialog: HTMLElement): boolean {
  return [...document.querySelectorAll('[aria-modal]')].pop() === dialog;
}

function wrapFocus(dialog: HTMLElement, event: KeyboardEvent): void {
  const stops = [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (stop) =>
      stop.tabIndex >= 0 &&
      stop.offsetParent &&
      !stop.matches(':disabled, [type=radio]:not(:checked)'),
  );
  if (event.shiftKey) stops.reverse();
  const focused = document.activeElement;
  if (focused === stops[stops.length - 1] || focused === dialog || !dialog.contains(focused)) {
    event.preventDefault();
    stops[0]?.focus();
  }
}
