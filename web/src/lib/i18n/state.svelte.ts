import { inHall } from '$lib/root';
import type { Language } from './languages';
import { Translator, type Message } from './translator';

/** The build (`scripts/words.ts`) splits the catalogues into parts. Every page needs this one. */
declare const FIRST_WORDS: string;

/** What has arrived of one language. */
class Catalogue {
  readonly messages = new Map<string, Message>();
  readonly #parts = new Set<string>();

  constructor(readonly language: Language) {}

  async fetch(part: string): Promise<void> {
    if (this.#parts.has(part)) return;
    const response = await fetch(inHall(`/assets/words-${part}.${this.language}.json`));
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const messages: Record<string, Message> = await response.json();
    for (const [key, message] of Object.entries(messages)) this.messages.set(key, message);
    this.#parts.add(part);
  }
}

class I18n {
  translator = $state.raw(new Translator('zh-Hans', new Map()));
  readonly #parts = new Set<string>();
  #shown?: Catalogue;
  #wanted?: Catalogue;

  get ready(): boolean {
    return this.translator.messages.size > 0;
  }

  /** The language on the screen, which changes only once its messages have arrived. */
  get language(): Language {
    return this.translator.language;
  }

  async load(language: Language): Promise<void> {
    const wanted = this.#shown?.language === language ? this.#shown : new Catalogue(language);
    this.#wanted = wanted;
    await Promise.all([FIRST_WORDS, ...this.#parts].map((part) => wanted.fetch(part)));
    if (this.#wanted !== wanted || this.#shown === wanted) return;
    this.#shown = wanted;
    this.translator = new Translator(language, wanted.messages);
    document.documentElement.lang = language;
  }

  /** Fetch this part in the language on the screen, and in any that is about to replace it. */
  async add(part: string): Promise<void> {
    this.#parts.add(part);
    await Promise.all([...new Set([this.#shown, this.#wanted])].map((each) => each?.fetch(part)));
  }
}

export const i18n = new I18n();

/** The build wraps every `import()` in this, so code never runs ahead of its words. */
export async function withWords<Code>(loading: Promise<Code>, part: string): Promise<Code> {
  const [code] = await Promise.all([loading, part && i18n.add(part)]);
  return code;
}
