import { on } from 'svelte/events';
import type { Attachment } from 'svelte/attachments';
import type { Decision } from './decision.svelte';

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
      const wanted = decision.choosing
        ? '.form'
        : decision.id && '.call, .hand > :last-child button';
      const focus = document.activeElement;
      if (!typing || (focus !== document.body && !board.contains(focus))) return;
      const target = board.querySelector<HTMLElement>(wanted || '.hand [tabindex="0"]');
      target?.focus({ preventScroll: true });
    });
  };
}
