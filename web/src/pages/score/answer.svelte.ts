import { tileName } from '$games/wenling/names';
import { explainFailure, Refused } from '$lib/api';
import { t, wordProblem } from '$lib/i18n';

/** The hall's answer to a question that changes as the reader taps. Make one in a component. */
export class Answer<Question, Result> {
  /** It stays while the next one is on its way, so that the page does not flicker. */
  value = $state.raw<Result>();
  failure = $state.raw<unknown>();
  pending = $state(false);
  #attempt = $state(0);

  /** A null question has no answer. */
  constructor(question: () => Question | null, fetch: (question: Question) => Promise<Result>) {
    const asked = $derived(JSON.stringify(question()));
    $effect(() => {
      void this.#attempt;
      const body = JSON.parse(asked) as Question | null;
      let current = true;
      const settle = (value?: Result, failure?: unknown) => {
        if (current) [this.value, this.failure, this.pending] = [value, failure, false];
      };
      this.pending = true;
      if (body === null) settle();
      else fetch(body).then(settle, (failure) => settle(undefined, failure));
      return () => (current = false);
    });
  }

  retry = () => this.#attempt++;
}

/** Why a table was refused, with its seats, tiles and ways of winning as the page names them. */
export function wordFailure(failure: unknown, names: readonly string[]): string {
  if (!(failure instanceof Refused)) return explainFailure(failure);
  const { seat, tile, how, ...others } = failure.problem.arguments;
  const worded = {
    seat: names[Number(seat)] ?? '',
    tile: tile ? tileName(String(tile)) : '',
    how: how ? t(`scorer.hows.${how}`) : '',
  };
  return wordProblem({ ...failure.problem, arguments: { ...others, ...worded } });
}
