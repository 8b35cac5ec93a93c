import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from './languages';

export type Values = Record<string, string | number | boolean | Date>;

/** Formats the ICU messages of one language, parsing each on its first use. */
export class Translator {
  readonly #formats = new Map<string, IntlMessageFormat>();

  constructor(
    readonly language: Language,
    readonly messages: ReadonlyMap<string, string>,
  ) {}

  format(key: string, values?: Values): string {
    let format = this.#formats.get(key);
    if (!format) {
      const message = this.messages.get(key);
      if (message === undefined) {
        console.error(`The ${this.language} catalogue has no message ${key}`);
        return key;
      }
      format = new IntlMessageFormat(message, this.language, undefined, { ignoreTag: true });
      this.#formats.set(key, format);
    }
    return format.format(values) as string;
  }
}
