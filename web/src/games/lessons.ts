/** What each game's `lessons/` folder gives: a position for each of the coach's habits. */
import type { Component } from 'svelte';

/** Its words are under `habits.<code>`. `tests/web/test_lessons.py` plays it on the engine. */
export interface Lesson {
  held: string;
  /** The play to beat, or the tile on offer. */
  offered?: string;
  /** Actions, as the engine lists them. */
  wrong: string;
  right: string;
}

export interface Lessons {
  /** By the habit's code. */
  lessons: Record<string, Lesson>;
  /** Draws cards or tiles on paper. */
  Pieces: Component<{ pieces: string }>;
  /** Those that an action shows; empty if it shows none. */
  piecesOf(action: string): string;
}
