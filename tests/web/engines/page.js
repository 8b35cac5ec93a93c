// Finds things by role and name, as Playwright does in Chromium, and notes errors and sounds.
(() => {
  const ROLES = {
    button: 'button',
    link: 'a[href]',
    textbox: 'input, textarea',
    heading: 'h1, h2, h3',
    dialog: '[role=dialog]',
    group: '[role=group]',
  };

  function nameOf(element) {
    const labelledBy = document.getElementById(element.getAttribute('aria-labelledby'));
    const label = labelledBy ?? element.labels?.[0] ?? element;
    return element.getAttribute('aria-label') ?? label.textContent.trim();
  }

  /** Each step of the path is a role and a pattern for the name, inside the step before. */
  function find(path, scopes = [document]) {
    for (const [role, name] of path) {
      scopes = scopes
        .flatMap((scope) => [...scope.querySelectorAll(ROLES[role])])
        .filter((each) => each.getClientRects().length && new RegExp(name).test(nameOf(each)));
    }
    return scopes;
  }

  const isMoving = (element) =>
    document.getAnimations().some(({ playState, effect }) => {
      const ends = effect.getComputedTiming().endTime < Infinity;
      return playState === 'running' && ends && effect.target.contains(element);
    });

  /** A point at which a tap would reach the element, which others may partly cover. */
  function spotOn(element) {
    if (element.disabled || element.closest('[aria-busy=true]') || isMoving(element)) return null;
    element.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    const parts = [0.5, 0.15];
    return parts
      .flatMap((x) => parts.map((y) => [left + x * width, top + y * height].map(Math.round)))
      .find(([x, y]) => element.contains(document.elementFromPoint(x, y)));
  }

  // The page would take a test's quick taps for double taps, so each seems two seconds later.
  let skew = 0;
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return get.call(this) + skew;
    },
  });

  let [target, lastSpot, missed] = [null, null, false];

  /** Where to tap, once that has been the same place twice running. */
  function aim(path) {
    skew += 2000;
    target = find(path).find(spotOn);
    const spot = target && spotOn(target);
    const steady = String(spot) === String(lastSpot);
    lastSpot = spot;
    return steady ? spot : null;
  }

  // The page may still move before the tap comes. Such a tap does nothing, and is made again.
  for (const type of ['pointerdown', 'pointerup', 'click']) {
    const swallowMiss = (event) => {
      if (type === 'pointerdown') missed = !target.contains(event.target);
      if (!missed) return;
      event.stopImmediatePropagation();
      event.preventDefault();
    };
    addEventListener(type, swallowMiss, true);
  }

  const errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  console.error = (...parts) => errors.push(parts.join(' '));

  const played = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    const { duration } = this.buffer;
    const peak = this.buffer.getChannelData(0).reduce((most, each) => Math.max(most, each), 0);
    this.addEventListener('ended', () => played.push({ duration, peak }));
    start.apply(this, times);
  };

  window.probe = { errors, played, aim, missed: () => missed, count: (path) => find(path).length };
})();
