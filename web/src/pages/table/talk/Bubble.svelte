<!--
  A line, as near to its speaker as it can be without covering a piece or a control. It steps aside
  when one arrives, and where there is no room it shrinks, and at last hides.
-->
<script lang="ts">
  import Avatar from '$table/Avatar.svelte';
  import { distance, isFree, nearestFree, type Box } from './placement';
  import type { Line } from './talk.svelte';
  import Words from './Words.svelte';

  const CHECK_MS = 100;
  /** How many checks pass between two searches that find nothing. */
  const PATIENCE = 10;
  const PIECES = '[role=img], [data-piece], [data-speaker], .card, button, a, input, [data-bubble]';
  const TEXT = 'h1, h2, p, b, bdi, td, th';
  /** A shape, what it may not cover, and how many pixels nearer it must come to be preferred. */
  const ATTEMPTS = [
    ['wide', `${PIECES}, ${TEXT}`, 0],
    ['narrow', `${PIECES}, ${TEXT}`, 60],
    ['wide', PIECES, 400],
    ['narrow', PIECES, 460],
    ['cut', PIECES, 10_000],
  ] as const;

  /** `oncut` tells that the line could not be shown whole. */
  let { line, oncut }: { line: Line; oncut: () => void } = $props();

  /** Behind a dialog, nothing is in play. */
  function boxesOf(selector: string, bubble: HTMLElement): Box[] {
    const root = [...document.querySelectorAll('[aria-modal]')].pop() ?? document.body;
    return [...root.querySelectorAll(selector), ...document.querySelectorAll('[data-bubble]')]
      .filter((each) => !bubble.contains(each) && !each.contains(bubble))
      .map((each) => each.getBoundingClientRect())
      .filter(({ width }) => width > 1);
  }

  function place(bubble: HTMLElement): Box | null {
    const speaker = document.querySelector(`[data-speaker="${line.frame.seat}"]`);
    const anchor = speaker?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, 0);
    const screen = { width: innerWidth, height: innerHeight };
    let best = { shape: 'hidden', box: null as Box | null, cost: Infinity };
    for (const [shape, avoided, penalty] of ATTEMPTS) {
      if (penalty >= best.cost) break;
      bubble.dataset.bubble = shape;
      const size = { width: bubble.offsetWidth, height: bubble.offsetHeight };
      const box = nearestFree(size, anchor, screen, boxesOf(avoided, bubble));
      const cost = box ? penalty + distance(box, anchor) : Infinity;
      if (cost < best.cost) best = { shape, box, cost };
    }
    const { shape, box } = best;
    bubble.dataset.bubble = shape;
    if (box) bubble.style.transform = `translate(${box.left}px, ${box.top}px)`;
    if (!box || shape === 'cut') oncut();
    return box;
  }

  function keepClear(bubble: HTMLElement) {
    let box: Box | null = null;
    let checks = 0;
    function check() {
      const stays = box ? isFree(box, boxesOf(PIECES, bubble)) : checks++ % PATIENCE;
      if (!stays) box = place(bubble);
    }
    queueMicrotask(check);
    const timer = setInterval(check, CHECK_MS);
    return () => clearInterval(timer);
  }
</script>

<div class="bubble" data-bubble="hidden" data-floats {@attach keepClear}>
  <span class="face"><Avatar name={line.name} face={line.face} seat={line.frame.seat} /></span>
  <span class="visually-hidden">{line.name}</span>
  <span class="words"><Words frame={line.frame} /></span>
</div>

<style>
  .bubble {
    position: fixed;
    top: 0;
    left: 0;
    z-index: var(--layer-toast);
    display: flex;
    gap: 5px;
    align-items: center;
    width: max-content;
    max-width: min(20em, 92vw);
    padding: 3px 8px 3px 4px;
    overflow: hidden;
    border-radius: 16px;
    background: var(--paper-light);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.3;
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  .face {
    flex: none;
    width: 24px;
    height: 24px;
  }

  .bubble:global([data-bubble='narrow']) {
    max-width: 10em;
  }

  .bubble:global([data-bubble='cut']) {
    max-width: 7em;
  }

  .bubble:global([data-bubble='cut']) .words {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .bubble[data-bubble='hidden'] {
    display: none;
  }
</style>
