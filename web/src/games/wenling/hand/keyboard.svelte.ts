import { tableHasKeys } from '$table/focus.svelte';
import { on } from 'svelte/events';
import type { Attachment } from 'svelte/attachments';
import type { Decision } from './decision.svelte';

function wanted({ id, choosing, hinted, mustDiscard }: Decision): string {
  if (choosing) return '.form';
  if (hinted) return '.hinted, .hand [aria-pressed="true"]';
  if (mustDiscard) return '.hand > :last-child button';
  return id ? '.call' : '.hand [tabindex="0"]';
}

/** For a player on the keyboard, the focus goes to each new decision, and is never lost. */
export function followDecision(decision: Decision): Attachment<HTMLElement> {
  return (board) => {
    let typing = false;
    $effect(() => on(window, 'pointerdown', () => (typing = false)));
    $effect(() =>
      on(window, 'keydown', ({ key }) => {
        typing = true;
        if (key === 'Escape') [decision.raised, decision.choosing] = [null, null];
      }),
    );

    $effect(() => {
      const target = board.querySelector<HTMLElement>(wanted(decision));
      // Between decisions, someone who has gone to the menu's buttons is left there.
      const away = !decision.id && document.activeElement?.closest('header');
      if (typing && tableHasKeys() && !away) target?.focus({ preventScroll: true });
    });
  };
}
