import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion } from 'svelte/motion';
import type { TransitionConfig } from 'svelte/transition';

export const TRAVEL_MS = 200;
const LONGEST_FRAME_MS = 100;

/** The length of a motion, which is nothing for a reader who has asked for less of it. */
export function paced(milliseconds: number): number {
  return prefersReducedMotion.current ? 0 : milliseconds;
}

/** On a slow phone a piece rises first, and the rest of the table answers in the next frame. */
export function afterPaint(work: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const frame = requestAnimationFrame(() => (timer = setTimeout(work)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** Wait for the next frame to show, but not for ever: a hidden page draws none. */
export function painted(): Promise<void> {
  return new Promise((done) => {
    afterPaint(done);
    setTimeout(done, LONGEST_FRAME_MS);
  });
}

export interface Journey {
  /** Where the piece was, or how far that is from where it lands. */
  from: Element | DOMRect | { x: number; y: number } | null | undefined;
  when?: boolean;
  delay?: number;
  duration?: number;
  /** Its size as it sets out. */
  scale?: number;
}

/** A transition that brings a piece to its place from another. */
export function travel(node: Element, journey: Journey): TransitionConfig {
  const { from, when = true, delay = 0, duration = TRAVEL_MS, scale = 1 } = journey;
  if (!from || !when || !paced(duration)) return { duration: 0 };
  const start = from instanceof Element ? from.getBoundingClientRect() : from;
  const { x, y } = start instanceof DOMRect ? between(node.getBoundingClientRect(), start) : start;
  const resting = getComputedStyle(node).transform.replace('none', '');
  return {
    delay,
    duration,
    easing: cubicOut,
    css: (done, left) =>
      `transform: translate(${left * x}px, ${left * y}px) ${resting} scale(${done + left * scale});` +
      `opacity: ${Math.min(1, done * 4)}`,
  };
}

function between(from: DOMRect, to: DOMRect) {
  return {
    x: to.x + to.width / 2 - (from.x + from.width / 2),
    y: to.y + to.height / 2 - (from.y + from.height / 2),
  };
}
