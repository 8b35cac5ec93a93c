import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from './languages';

/** Plain text, or what the build's parser made of a message with arguments. */
export type Message = ConstructorParameters<typeof IntlMessageFormat>[0];
export type Values = Record<string, string | number | boolean | Date>;

/** Formats the ICU messages of one language. */
export class Translator {
  readonly #formats = new Map<string, IntlMessageFormat>();

  constructor(
    readonly language: Language,
    readonly messages: ReadonlyMap<string, Message>,
  ) {}

  format(key: string, values?: Values): string {
    let format = this.#formats.get(key);
    if (!format) {
      const message = this.messages.get(key);
      if (message === undefined) {
        console.error(`The ${this.language} catalogue has no message ${key}`);
        return key;
      }
      if (typeof message === 'string') return message;
      format = new IntlMessageFormat(message, this.language);
      this.#formats.set(key, format);
    }
    return format.format(values) as string;
  }
}
