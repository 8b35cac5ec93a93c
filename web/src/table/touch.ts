import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/**
 * For pieces that follow the pointer themselves. It spares the browser its own reading of a touch:
 * several hit tests, mouse events, a change of focus and a click, all before the next frame.
 * `claimed` is called if that worked, so that no click will follow.
 */
export function claimTouches(claimed?: () => void): Attachment<HTMLElement> {
  function claim(event: TouchEvent) {
    if (!event.cancelable) return;
    event.preventDefault();
    claimed?.();
  }
  return (piece) => on(piece, 'touchstart', claim, { passive: false });
}
