// A test taps faster than any finger, and the page would take its taps for double taps. So each
// press is stamped two seconds late, or else exactly `nextPressAfter` milliseconds after the last.
(() => {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  let skew = 0;
  let last = 0;

  function press(event) {
    const gap = window.nextPressAfter;
    delete window.nextPressAfter;
    last = gap === undefined ? event.timeStamp + 2000 : last + gap;
    skew = last - real.call(event);
  }

  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return real.call(this) + skew;
    },
  });
  addEventListener('pointerdown', press, true);
  addEventListener('keydown', press, true);
})();
