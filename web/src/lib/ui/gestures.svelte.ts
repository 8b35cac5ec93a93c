/**
 * One gesture has one effect. Every tap and key passes here before any control hears it, so a
 * control needs no guard of its own. One that is meant to be tapped quickly, such as a stepper or a
 * hand of cards, says so with `data-repeatable` on itself or on an ancestor.
 */

/** A press this soon after the last one, and this near to it, is the rest of the same gesture. */
const REPEAT_MS = 400;
const REPEAT_PX = 40;
/** Someone who keeps on tapping for this long means it. */
const LONGEST_GESTURE_MS = 1000;

/** Long enough to see that something else is now under the finger. */
const NOTICE_MS = 800;

const ACTING_KEYS = ['Enter', ' ', 'Escape'];
const MOVING_KEYS = /^(Arrow|Tab)/;
const HELD = ['aria-busy', 'aria-disabled'];

interface Press {
  /** Empty for a finger or a mouse. */
  key: string;
  x: number;
  y: number;
  repeatable: Element | null;
  time: number;
}

let gesture: Press | null = null;
let lastContact = 0;
let ignoreClick = false;
/** The control whose handler is running, or is going on after a wait. */
let acting: Element | null = null;

export function guardGestures(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('pointerup', ({ timeStamp }) => (lastContact = timeStamp), true);
  addEventListener('pointercancel', () => (gesture = null), true); // it was a scroll
  addEventListener('keydown', onKeyDown, true);
  addEventListener('click', onClick, true);
}

/**
 * If a control began this work, it looks busy and takes no more taps until the work has ended.
 * `ask` and `navigate` call this. What an effect fetches is the page's own work, and holds nothing.
 */
export function holdControl<Result>(work: Promise<Result>): Promise<Result> {
  const control = acting;
  if (!control || $effect.tracking() || control.matches('[aria-busy]')) return work;
  for (const name of HELD) control.setAttribute(name, 'true');
  return work.finally(() => {
    for (const name of HELD) control.removeAttribute(name);
    actAs(control);
  });
}

/** Attach this to what appears unasked: its buttons take no tap meant for what was there. */
export function guardArrival(element: HTMLElement): void {
  for (const button of element.querySelectorAll('button')) {
    button.inert = true;
    setTimeout(() => (button.inert = false), NOTICE_MS);
  }
}

function actAs(control: Element | null): void {
  acting = control;
  setTimeout(() => acting === control && (acting = null));
}

function onPointerDown(event: PointerEvent): void {
  ignoreClick = repeats(event, '', event.clientX, event.clientY);
  if (ignoreClick) event.stopImmediatePropagation();
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat } = event;
  const again = repeats(event, key) && ACTING_KEYS.includes(key);
  ignoreClick = again && !repeat;
  if (!(again || repeat) || MOVING_KEYS.test(key)) return;
  // Only our own handlers miss the key, so a held key still types, deletes and scrolls.
  event.stopImmediatePropagation();
  if (key === 'Enter') event.preventDefault();
}

function onClick(event: MouseEvent): void {
  const control = (event.target as Element).closest('a, button');
  if (ignoreClick || control?.matches('[aria-busy]')) {
    event.stopImmediatePropagation();
    event.preventDefault();
  } else {
    actAs(control?.closest('[data-repeatable]') ? null : control);
  }
  ignoreClick = false;
}

/** Whether this press only repeats the last gesture. If not, it begins the next one. */
function repeats({ target, timeStamp: time }: Event, key: string, x = 0, y = 0): boolean {
  const repeatable = (target as Element).closest('[data-repeatable]');
  const repeated =
    gesture?.key === key &&
    time - lastContact < REPEAT_MS &&
    time - gesture.time < LONGEST_GESTURE_MS &&
    Math.hypot(x - gesture.x, y - gesture.y) < REPEAT_PX &&
    !(repeatable && repeatable === gesture.repeatable);
  lastContact = time;
  if (!repeated) gesture = { key, x, y, repeatable, time };
  return repeated;
}
