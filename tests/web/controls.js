// Finds a page's controls, and stands for the slowest of networks: whatever would change something
// at the hall is noted, and never arrives. So a reload always brings back the same page.
(() => {
  const QUESTIONS = /^\/api\/(session|links\/preview|replays|reviews|wenling|doudizhu)\b/;
  const SOCKET_QUESTIONS = ['ping', 'aids', 'explain', 'contribute', 'listen', 'hear'];
  const CONTROLS = 'a[href], button, summary, label:has([type=radio]:not(:checked))';

  const remembered = JSON.parse((sessionStorage.remembered ??= JSON.stringify(localStorage)));
  localStorage.clear();
  Object.assign(localStorage, remembered);
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith('chaguan.draft.')) sessionStorage.removeItem(key);
  }

  let effects = [];
  let heard = new Set();
  let presses = 0;
  let fetching = 0;

  const { fetch } = window;
  window.fetch = (url, init = {}) => {
    const { pathname } = new URL(url, location.href);
    if ((init.method ?? 'GET') !== 'GET' && !QUESTIONS.test(pathname)) {
      effects.push(`${init.method} ${pathname}`);
      return new Promise(() => {});
    }
    fetching += 1;
    return fetch(url, init).finally(() => (fetching -= 1));
  };

  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    const { type } = JSON.parse(message);
    if (SOCKET_QUESTIONS.includes(type)) send.call(this, message);
    else effects.push(type);
  };

  const { pushState } = history;
  history.pushState = (state, ...rest) => {
    if (!state.dialog) effects.push('a new page');
    pushState.call(history, state, ...rest);
  };

  addEventListener('pointerdown', () => (presses += 1), true);
  for (const type of ['pointerdown', 'click']) {
    document.addEventListener(type, () => heard.add(presses), true);
  }

  // A dialog that waits for the answer to an effect would wait for ever.
  const loading = () =>
    fetching ||
    opening() ||
    document.querySelector('button[inert]') ||
    (!effects.length && document.querySelector('[role=status] > .empty'));
  const opening = () =>
    scope() === document.body && document.querySelector('[aria-haspopup][aria-expanded=true]');
  const scope = () => [...document.querySelectorAll('[aria-modal]')].pop() ?? document.body;
  const wordsOf = (element) => (element.ariaLabel ?? element.textContent).replace(/[\d\s]/g, '');

  /** The pieces of a hand or a keyboard are one control, and so are the options of a choice. */
  function nameOf(control) {
    const group = control.closest('[data-repeatable], fieldset');
    const title = control.closest('[aria-modal]')?.querySelector('h2');
    const own = group?.querySelector('legend') ?? group ?? control;
    return [title, own].filter(Boolean).map(wordsOf).join(' > ');
  }

  function controls() {
    const usable = [...scope().querySelectorAll(CONTROLS)].filter(
      (control) => control.checkVisibility() && !control.matches(':disabled, [aria-disabled=true]'),
    );
    return new Map(usable.map((control) => [nameOf(control), control]));
  }

  window.probe = {
    names: () => [...controls().keys()],

    async rest() {
      for (let calm = 0; calm < 3; calm = loading() ? 0 : calm + 1) {
        await new Promise(requestAnimationFrame);
      }
    },

    /** Fill in the control's form, and say where to tap it. */
    aim(name) {
      const control = controls().get(name);
      if (!control) return null;
      for (const field of control.type === 'submit' ? (control.form ?? []) : []) {
        if (!field.matches('input') || field.value) continue;
        field.value =
          field.inputMode === 'numeric' ? '123456' : `words${Math.random()}`.slice(0, 12);
        field.dispatchEvent(new Event('input', { bubbles: true }));
      }
      control.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = control.getBoundingClientRect();
      const spot = [x + width / 2, y + height / 2];
      [effects, heard, this.aimed] = [[], new Set(), control];
      return { spot, repeatable: !!control.closest('[data-repeatable]') };
    },

    outcome() {
      return { effects, heard: heard.size, remains: [...controls().values()].includes(this.aimed) };
    },
  };
})();
