// Evaluated in a page: text that is drawn too small or broken in mid-word, and controls too small
// to tap, as sentences; and the drawn size of each text and named picture, to compare two settings.
// `data-lettering` marks an SVG path that draws capitals or digits, which is measured as text.
// `data-art` marks lettering that is only part of a picture, and that nobody needs to read.
() => {
  const large = document.documentElement.matches(".large-text");
  const SMALLEST_TEXT = large ? 14 : 12;
  const SMALLEST_CONTROL = 44;
  // A hand cannot give each piece a whole fingertip, so a wrong one is put back with a second tap.
  const SMALLEST_IN_HAND = 14;
  const CAP_HEIGHT = 0.72;
  const SLACK = 0.99;
  // Chinese may break between any two characters, but a short label must not.
  const WORD = /[A-Za-z]+|\d+/g;
  const WORD_IN_LABEL =
    /[A-Za-z]+|\d+|(?<!\p{sc=Han})\p{sc=Han}{2,5}(?!\p{sc=Han})/gu;

  const root =
    [...document.querySelectorAll("[aria-modal]")].pop() ?? document.body;
  const faults = new Set();
  const sizes = {};

  const quote = (text) => `"${text.trim().slice(0, 24)}"`;
  const note = (thing, size) =>
    (sizes[thing] = Math.min(sizes[thing] ?? size, size));
  const owner = (element) =>
    quote(element.closest("[aria-label]")?.getAttribute("aria-label") ?? "");

  const visible = (element) =>
    element.checkVisibility({
      opacityProperty: true,
      visibilityProperty: true,
    }) && !element.closest(".visually-hidden");

  /** How much the transforms and zooms around an element enlarge it. */
  const scales = new Map();
  function scaleOf(element) {
    if (!element) return 1;
    if (!scales.has(element)) {
      const { transform, scale, zoom } = getComputedStyle(element);
      const { c, d } = new DOMMatrix(transform);
      const own = Math.hypot(c, d) * (parseFloat(scale) || 1) * (+zoom || 1);
      scales.set(element, own * scaleOf(element.parentElement));
    }
    return scales.get(element);
  }

  function drawnScale(element) {
    if (!(element instanceof SVGElement)) return scaleOf(element);
    const { c, d } = element.getScreenCTM();
    return Math.hypot(c, d);
  }

  function checkText(thing, size) {
    note(thing, size);
    if (size < SMALLEST_TEXT * SLACK)
      faults.add(`${thing} is drawn at ${size.toFixed(1)} px`);
  }

  function checkWords(node, range) {
    const element = node.parentElement;
    if (element.closest("bdi, code")) return; // a name or an address may be one endless word
    const label =
      element.closest("button, .button") && node.data.trim().length <= 12;
    const pattern = label ? WORD_IN_LABEL : WORD;
    for (const { 0: word, index } of node.data.matchAll(pattern)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some(({ top }) => top > first.top + first.height / 2))
        faults.add(`${quote(word)} is broken across lines`);
    }
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("[data-art]")) continue;
    const range = document.createRange();
    range.selectNode(node);
    const lines = range.getClientRects().length;
    if (!lines || !visible(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    checkText(
      `${quote(node.data)} in ${owner(element)}`,
      size * drawnScale(element),
    );
    if (lines > 1) checkWords(node, range);
  }

  for (const path of root.querySelectorAll("[data-lettering]")) {
    if (!visible(path) || path.closest("[data-art]")) continue;
    const stroke = parseFloat(getComputedStyle(path).strokeWidth);
    const height = (path.getBBox().height + stroke) * drawnScale(path);
    checkText(`lettering in ${owner(path)}`, height / CAP_HEIGHT);
  }

  for (const picture of root.querySelectorAll("[aria-label] svg")) {
    if (visible(picture))
      note(`the picture in ${owner(picture)}`, drawnScale(picture));
  }

  for (const control of root.querySelectorAll(
    "button, a.button, a.icon-button, input, select, summary",
  )) {
    const target = control.labels?.[0]?.contains(control)
      ? control.labels[0]
      : control;
    if (!visible(target) || control.disabled) continue;
    const { width, height } = target.getBoundingClientRect();
    const least = control.closest(".hand")
      ? SMALLEST_IN_HAND
      : SMALLEST_CONTROL;
    const label = control.getAttribute("aria-label") ?? target.textContent;
    if (Math.min(width, height) < least * SLACK)
      faults.add(
        `${quote(label)} is only ${Math.round(width)}×${Math.round(height)} px to tap`,
      );
  }

  return { faults: [...faults], sizes };
};
