// Once `holding` is set, the page's pauses of 0.1 to 4 s last until `release()`. So a test can look
// at what is on show only for a moment, and need not wait for it to end.
(() => {
  const [set, clear] = [setTimeout, clearTimeout];
  const held = new Map();
  window.setTimeout = (work, ms, ...given) => {
    if (!window.holding || !(ms >= 100 && ms <= 4000)) return set(work, ms, ...given);
    const id = set(() => {});
    held.set(id, work);
    return id;
  };
  window.clearTimeout = (id) => held.delete(id) || clear(id);
  window.release = () => {
    for (const [id, work] of [...held]) if (held.delete(id)) work();
  };
})();
