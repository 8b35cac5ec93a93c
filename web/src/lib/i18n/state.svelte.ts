import { catalogueOf, type Messages } from './catalogue';
import type { Language } from './languages';
import { Translator } from './translator';

const bundles = import.meta.glob<Record<string, Messages>>('../../locales/*/index.ts', {
  import: 'default',
});

class I18n {
  translator = $state.raw(new Translator('zh-Hans', new Map()));
  #wanted?: Language;

  get ready(): boolean {
    return this.translator.messages.size > 0;
  }

  /** The language on the screen, which changes only once its messages have arrived. */
  get language(): Language {
    return this.translator.language;
  }

  async load(language: Language): Promise<void> {
    this.#wanted = language;
    const files = await bundles[`../../locales/${language}/index.ts`]();
    if (this.#wanted !== language || (this.ready && this.language === language)) return;
    this.translator = new Translator(language, catalogueOf(files));
    document.documentElement.lang = language;
  }
}

export const i18n = new I18n();
