export const LANGUAGES = ['zh-Hans', 'zh-Hant', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own script, so that a reader can find theirs from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
  en: 'English',
};

/** What comes before a new guest's number. It is here so that arriving waits for no catalogue. */
export const GUEST: Record<Language, string> = {
  'zh-Hans': '茶客',
  'zh-Hant': '茶客',
  en: 'Guest ',
};

/** The first of the browser's languages that the hall speaks, or else Simplified Chinese. */
export function preferredLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    if (/^zh-(hant|tw|hk|mo)\b/i.test(tag)) return 'zh-Hant';
    if (/^zh\b/i.test(tag)) return 'zh-Hans';
    if (/^en\b/i.test(tag)) return 'en';
  }
  return 'zh-Hans';
}
