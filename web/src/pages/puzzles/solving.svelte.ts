/** A puzzle being solved. To the game's board it stands in for a table. */
import type { AnyView, Controls } from '$games/board';
import { api, ask, toastFailure } from '$lib/api';
import type { PuzzleState } from '$lib/api/schema';
import { changed } from '$lib/replay/changes';

/** How long each move of the others stays before the next. */
const STEP_MS = 650;

export class Solving implements Controls {
  readonly aids = null;
  readonly aided = false;
  readonly deliberate = true;

  puzzle: PuzzleState;
  /** Whether the verdict is open. */
  telling = $state(false);

  #moves: string[] = [];
  #sending = $state(false);
  /** The line that is being played out on the board, and how much of it has been. */
  #line = $state.raw<PuzzleState['changes']>([]);
  #shown = $state(0);

  readonly playing = $derived(this.#shown < this.#line.length);
  readonly busy = $derived(this.#sending || this.playing);
  readonly views = $derived(this.#viewsAfter(this.#line.slice(0, this.#shown)));

  constructor(puzzle: PuzzleState) {
    this.puzzle = $state.raw(puzzle);
    this.#line = puzzle.changes;
    this.#shown = puzzle.changes.length;

    $effect(() => {
      if (!this.playing) return;
      const next = this.#shown + 1;
      const timer = setTimeout(() => (this.#shown = next), STEP_MS);
      return () => clearTimeout(timer);
    });
    $effect(() => {
      if (!this.puzzle.result || this.playing) return;
      // The last play is seen before the verdict covers it.
      const timer = setTimeout(() => (this.telling = true), this.#line.length && STEP_MS);
      return () => clearTimeout(timer);
    });
  }

  get view(): AnyView {
    return this.#own(this.views);
  }

  /** The view at the move that the result is about. */
  get judgedView(): AnyView {
    return this.#own(this.#viewsAfter(this.puzzle.changes.slice(0, this.puzzle.result?.judged)));
  }

  async act(action: string): Promise<void> {
    const moves = [...this.#moves, action];
    const params = { path: { id: this.puzzle.id } };
    this.#sending = true;
    try {
      const request = api.PUT('/api/puzzles/{id}/answer', { params, body: { moves } });
      this.puzzle = (await ask(request)) as PuzzleState;
      this.#moves = moves;
      this.#play(this.puzzle.changes, this.#shown + 1);
    } catch (failure) {
      toastFailure(failure);
    } finally {
      this.#sending = false;
    }
  }

  showSolution(): void {
    const { result } = this.puzzle;
    this.telling = false;
    if (result) this.#play(result.solution, result.judged);
  }

  noteHint(): void {}

  explain(): Promise<null> {
    return Promise.resolve(null);
  }

  #play(line: PuzzleState['changes'], from: number): void {
    this.#line = line;
    this.#shown = Math.min(from, line.length);
  }

  #viewsAfter(changes: PuzzleState['changes']): AnyView[] {
    return changes.reduce<AnyView[]>(changed, this.puzzle.views);
  }

  #own(views: AnyView[]): AnyView {
    return views.find(({ seat }) => seat === this.puzzle.seat) ?? views[0];
  }
}
