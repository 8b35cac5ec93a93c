// Evaluated in a page: what overlaps, is clipped or scrolls sideways, as a list of sentences.
// Within an element marked `data-overlaps`, such as a fan of cards, pieces may lie on each other.
// What is marked `data-floats`, such as a toast or a stamp, may lie on anything.
() => {
  const SLACK = 1.5;
  const root =
    [...document.querySelectorAll("[aria-modal]")].pop() ?? document.body;
  const faults = [];

  const name = (element) =>
    `<${element.localName}> "${(element.ariaLabel ?? element.textContent).trim().slice(0, 24)}"`;

  const visible = (element) =>
    element.checkVisibility({
      opacityProperty: true,
      visibilityProperty: true,
    }) && !element.closest(".visually-hidden");

  function* ancestry(element) {
    for (
      let each = element;
      each && each !== document.body;
      each = each.parentElement
    ) {
      yield [each, getComputedStyle(each)];
    }
  }

  /** Lines of text, without the leading above and below their letters. */
  function* lines() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement;
      if (
        !walker.currentNode.data.trim() ||
        element.closest("svg") ||
        !visible(element)
      )
        continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      for (const {
        left,
        right,
        top,
        bottom,
        height,
      } of range.getClientRects()) {
        yield {
          element,
          left,
          right,
          top: top + height / 4,
          bottom: bottom - height / 4,
        };
      }
    }
  }

  function* pieces() {
    for (const element of root.querySelectorAll(
      "button, a.button, input, [role=img], [data-piece]",
    )) {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      if (right > left && visible(element))
        yield { element, left, right, top, bottom };
    }
  }

  /** Trim a box to what its ancestors let show. Only scrolling and an ellipsis may hide any. */
  function trim(box) {
    let excused = false;
    const cut = (from, to, least, most, allowed) => {
      const lost = box[from] < least - SLACK || box[to] > most + SLACK;
      if (lost && !allowed && !excused)
        faults.push(`${name(box.element)} is clipped`);
      box[from] = Math.max(box[from], least);
      box[to] = Math.min(box[to], most);
      excused ||= lost;
    };
    for (const [each, style] of ancestry(box.element)) {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      const { overflowX, overflowY, textOverflow } = style;
      const scrolls = /auto|scroll/.test(overflowY);
      const clamps = style.webkitLineClamp !== "none"; // it ends in an ellipsis too
      if (overflowX !== "visible")
        cut("left", "right", left, right, textOverflow === "ellipsis");
      if (overflowY !== "visible")
        cut("top", "bottom", top, bottom, scrolls || clamps);
    }
    cut("left", "right", 0, document.documentElement.clientWidth, false);
    return box;
  }

  function collide(a, b) {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    const nested =
      a.element.contains(b.element) || b.element.contains(a.element);
    const meant = a.element.closest("[data-overlaps]")?.contains(b.element);
    return across > SLACK && down > SLACK && !nested && !meant;
  }

  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth)
    faults.push("the page scrolls sideways");

  const boxes = [...lines(), ...pieces()]
    .filter(({ element }) => !element.closest("[data-floats]"))
    .map(trim);
  boxes.forEach((a, index) => {
    for (const b of boxes.slice(index + 1)) {
      if (collide(a, b))
        faults.push(`${name(a.element)} overlaps ${name(b.element)}`);
    }
  });
  return [...new Set(faults)];
};
