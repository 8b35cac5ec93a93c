import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  parse,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { catalogueOf, type Messages } from '$lib/i18n/catalogue';
import { LANGUAGES, type Language } from '$lib/i18n/languages';

const bundles = import.meta.glob<Record<string, Messages>>('./*/index.ts', {
  eager: true,
  import: 'default',
});
const sources = import.meta.glob<string>(['../**/*.{svelte,ts}', '!**/*.{test,d}.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

const catalogue = (language: Language) => catalogueOf(bundles[`./${language}/index.ts`]);
const english = catalogue('en');

function namesIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (isLiteralElement(element) || isPoundElement(element)) return [];
    const options = isSelectElement(element) || isPluralElement(element) ? element.options : {};
    return [element.value, ...Object.values(options).flatMap(({ value }) => namesIn(value))];
  });
}

function argumentsOf(message = ''): string {
  return [...new Set(namesIn(parse(message, { ignoreTag: true })))].sort().join();
}

describe.each(LANGUAGES)('%s', (language) => {
  const messages = catalogue(language);

  test('has the same keys as the others', () => {
    expect([...messages.keys()].sort()).toEqual([...english.keys()].sort());
  });

  test('has no empty message', () => {
    expect([...messages].filter(([, message]) => !message.trim())).toEqual([]);
  });

  test('takes the same arguments as the others', () => {
    const differing = [...messages].filter(
      ([key, message]) => argumentsOf(message) !== argumentsOf(english.get(key)),
    );
    expect(differing).toEqual([]);
  });
});

test('every key that the code asks for is in the catalogues', () => {
  const keys = [...english.keys()];
  const asked = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/\bt\(\s*(?:'([^']+)'|`([^`]+)`)/g)].map((call) => call[1] ?? call[2]),
  );
  const missing = asked.filter((key) => {
    // What a template fills in may be any text.
    const pattern = new RegExp(`^${key.replace(/\$\{.*?\}/g, '.+')}$`);
    return !keys.some((known) => pattern.test(known));
  });
  expect(asked).toContain('table.settlement.title');
  expect(missing).toEqual([]);
});
