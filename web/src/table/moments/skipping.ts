import { on } from 'svelte/events';

/** Any tap or key skips a show, and still does whatever else it would. Returns what undoes this. */
export function onSkip(skip: () => void): () => void {
  const stops = ['pointerdown', 'keydown'].map((type) =>
    on(window, type, skip, { capture: true, passive: true }),
  );
  return () => stops.forEach((stop) => stop());
}
