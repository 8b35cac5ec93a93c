/**
 * The browser's history. Each page has an entry, and while any dialog can be closed there is one
 * more, so that Back closes the dialog. A step back takes time, so all changes are made in turn.
 */
import { inHall } from './root';

/** What closes each open dialog, the topmost last. */
const dialogs: (() => void)[] = [];
/** The page's address, for as long as the dialogs' entry is the current one. */
let covered = history.state?.dialog ? location.href : null;
let steppedBack: (() => void) | null = null;
let changes = Promise.resolve();

function inTurn(change: () => Promise<void> | void): Promise<void> {
  const done = changes.then(change);
  changes = done.catch(() => {});
  return done;
}

/** Call back whenever Back or Forward has led to another page. */
export function followHistory(onmove: () => void): void {
  addEventListener('popstate', ({ state }) => {
    const left = covered;
    covered = state?.dialog ? location.href : null;
    if (left === null || new URL(left).pathname !== location.pathname) {
      onmove();
    } else {
      rewriteAddress(left);
      if (!steppedBack) dialogs[dialogs.length - 1]?.();
    }
    if (steppedBack) steppedBack();
    else void inTurn(matchDialogs);
    steppedBack = null;
  });
  void inTurn(matchDialogs); // a reload has closed any dialog
}

/** Have Back call `close`, until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  void inTurn(matchDialogs);
  return () => {
    dialogs.splice(dialogs.indexOf(close), 1);
    void inTurn(matchDialogs);
  };
}

/** Keep the page's state in its address, without a new entry. */
export function rewriteAddress(address: string): void {
  history.replaceState(history.state, '', inHall(address));
  covered &&= location.href;
}

/** The address that is already shown gets no second entry. */
export function enter(address: string, replace: boolean): Promise<void> {
  return inTurn(async () => {
    await uncover();
    const { href } = new URL(inHall(address), location.href);
    if (replace || href === location.href) rewriteAddress(href);
    else history.pushState({ fromOurs: true }, '', href);
  });
}

/** Return to the page before, or call `otherwise` if the visit began here. */
export function leave(otherwise: () => void): Promise<void> {
  return inTurn(async () => {
    await uncover();
    if (history.state?.fromOurs) history.back();
    else otherwise();
  });
}

async function matchDialogs(): Promise<void> {
  if (!dialogs.length) return uncover();
  if (covered === null) history.pushState({ dialog: true }, '');
  covered = location.href;
}

async function uncover(): Promise<void> {
  if (covered === null) return;
  covered = location.href;
  await new Promise<void>((resolve) => {
    steppedBack = resolve;
    history.back();
  });
}
