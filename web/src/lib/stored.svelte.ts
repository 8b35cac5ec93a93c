/** A reactive value that this browser remembers. Assign to `value`; do not change it in place. */
export class Stored<T> {
  readonly #key: string;
  readonly #recall: () => T;
  #value: T;

  /** With `choices`, a remembered value that is not among them gives way to `initial`. */
  constructor(key: string, initial: T, choices?: readonly T[]) {
    this.#key = `chaguan.${key}`;
    this.#recall = () => {
      const found = read(this.#key) as T;
      const fits = choices ? choices.includes(found) : typeof found === typeof initial;
      return fits ? found : initial;
    };
    this.#value = $state.raw(this.#recall());
  }

  /** Follow what other tabs store, for as long as the page lives. */
  acrossTabs(): this {
    globalThis.addEventListener?.('storage', ({ key }) => {
      if (key === this.#key || key === null) this.#value = this.#recall();
    });
    return this;
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      if (value === undefined) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // Storage is full or barred: the value holds until the page closes.
    }
  }
}

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}
