/** The hall's answer to a question that changes as the reader taps. Make one in a component. */
export class Query<Question, Result> {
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
