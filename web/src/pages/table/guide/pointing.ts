import type { Step } from '$games/guide';

type Targets = Map<Element, 'piece' | 'button'>;

const nameOf = (button: Element) => button.getAttribute('aria-label') ?? button.textContent.trim();

function targetsOf({ pieces = [], buttons: names = [] }: Step): Targets {
  // What is on its way out is inert.
  const buttons = [...document.querySelectorAll('main button')].filter(
    (each) => !each.closest('[inert]'),
  );
  const targets: Targets = new Map();
  // Of like pieces, those that are already raised will do.
  const held = ['true', 'false'].flatMap((raised) =>
    buttons.filter((each) => each.getAttribute('aria-pressed') === raised),
  );
  for (const piece of pieces) {
    const fits = (each: Element) => each.matches(piece) || each.querySelector(piece);
    const found = held.find((each) => fits(each) && !targets.has(each));
    if (found) targets.set(found, 'piece');
  }
  const calls = buttons.filter((each) => !held.includes(each));
  const [pressed] = names.flatMap((name) => calls.filter((each) => nameOf(each).startsWith(name)));
  return pressed ? targets.set(pressed, 'button') : targets;
}

/** Mark the step's pieces and button, also as the board draws them anew. It returns the undoing. */
export function pointAt(step: Step): () => void {
  let marked: Targets = new Map();
  function mark(targets: Targets) {
    for (const each of marked.keys()) each.removeAttribute('data-pointed');
    for (const [each, kind] of targets) each.setAttribute('data-pointed', kind);
    marked = targets;
  }
  const observer = new MutationObserver(() => mark(targetsOf(step)));
  observer.observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ['aria-pressed'],
  });
  mark(targetsOf(step));
  return () => {
    observer.disconnect();
    mark(new Map());
  };
}
