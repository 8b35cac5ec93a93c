import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { afterPaint } from './motion';

/** Whether a key is for the table, and not for a dialog or a field that lies over it. */
export function tableHasKeys(): boolean {
  return !document.querySelector('[aria-modal]') && !document.activeElement?.matches('input');
}

/** Put the focus on the tab stop of a hand that is `roving`. */
export function enterHand(hand: HTMLElement): void {
  hand.querySelector<HTMLElement>('button[tabindex="0"]')?.focus({ preventScroll: true });
}

/** Brings the focus to a hand each time that the player must choose from it, unless by touch. */
export function focusHand(mustChoose: () => boolean): Attachment<HTMLElement> {
  return (hand) => {
    let byTouch = matchMedia('(hover: none)').matches;
    const choosing = $derived(mustChoose());
    $effect(() => {
      // After `roving` has found its stop, and `refuge` has taken the focus of a vanished button.
      if (choosing && !byTouch) return afterPaint(() => tableHasKeys() && enterHand(hand));
    });
    $effect(() => on(window, 'keydown', () => (byTouch = false)));
    $effect(() => on(window, 'pointerdown', (down) => (byTouch = down.pointerType === 'touch')));
  };
}
