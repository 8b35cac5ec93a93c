import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  parse,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { catalogueOf, isError, namedIn, type Messages } from '$lib/i18n/catalogue';
import { LANGUAGES, type Language } from '$lib/i18n/languages';

const files = import.meta.glob<Messages>('./*/*.json', { eager: true, import: 'default' });
const sources = import.meta.glob<string>(['../**/*.{svelte,ts}', '!**/*.{test,d}.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

function catalogue(language: Language) {
  const own = Object.entries(files).filter(([path]) => path.startsWith(`./${language}/`));
  return catalogueOf(Object.fromEntries(own));
}

const english = catalogue('en');

function namesIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (isLiteralElement(element) || isPoundElement(element)) return [];
    const options = isSelectElement(element) || isPluralElement(element) ? element.options : {};
    return [element.value, ...Object.values(options).flatMap(({ value }) => namesIn(value))];
  });
}

function argumentsOf(message = ''): string[] {
  return namesIn(parse(message, { ignoreTag: true }));
}

/** The hall fills these arguments of an error with English. */
const ENGLISH_ARGUMENTS = ['what', 'detail', 'cause', 'place', 'choices', 'message'];

/** One word for each thing: the words that a language does not use, and the one that it does. */
const TERMS: Partial<Record<Language, Record<string, string>>> = {
  'zh-Hans': { 重播: '回放', 点炮: '放冲', 放炮: '放冲', 放铳: '放冲', 放枪: '放冲' },
  'zh-Hant': { 重播: '回放', 點炮: '放銃', 放炮: '放銃', 放沖: '放銃', 放槍: '放銃' },
};

describe.each(LANGUAGES)('%s', (language) => {
  const messages = catalogue(language);

  test('has the same keys as the others', () => {
    expect([...messages.keys()].sort()).toEqual([...english.keys()].sort());
  });

  test('has no empty message', () => {
    expect([...messages].filter(([, message]) => !message.trim())).toEqual([]);
  });

  test('takes the same arguments as the others, though an error may leave some out', () => {
    const differing = [...messages].filter(([key, message]) => {
      const [ours, theirs] = [argumentsOf(message), argumentsOf(english.get(key))];
      const lacking = theirs.some((name) => !ours.includes(name));
      return ours.some((name) => !theirs.includes(name)) || (lacking && !isError(key));
    });
    expect(differing).toEqual([]);
  });
});

describe.each(Object.entries(TERMS))('%s', (language, terms) => {
  const messages = [...catalogue(language as Language)];

  test('words no error with an argument that is English', () => {
    const mixed = messages.filter(
      ([key, message]) =>
        isError(key) && argumentsOf(message).some((name) => ENGLISH_ARGUMENTS.includes(name)),
    );
    expect(mixed).toEqual([]);
  });

  test.each(Object.entries(terms))('never says %s, but %s', (other) => {
    expect(messages.filter(([, message]) => message.includes(other))).toEqual([]);
  });
});

test('every key that the code asks for is in the catalogues, and is loaded with that code', () => {
  const missing = Object.values(sources).flatMap((source) => {
    const loaded = namedIn(source, [...english.keys()]);
    return [...source.matchAll(/\bt\(\s*(?:'([^']+)'|`([^`]+)`)/g)]
      .map((call) => call[1] ?? call[2])
      .filter((key) => {
        // What a template fills in may be any text.
        const pattern = new RegExp(`^${key.replace(/\$\{.*?\}/g, '.+')}$`);
        return !loaded.some((known) => pattern.test(known));
      });
  });
  expect(Object.values(sources).join()).toContain("t('table.settlement.title')");
  expect(missing).toEqual([]);
});

test.each([
  ["t('room.seats')", ['room.seats']],
  ["t(on ? 'room.seats' : 'table.menu')", ['room.seats', 'table.menu']],
  ['t(`room.hands.${count(4)}`)', ['room.hands.4']],
  ['t(`${game}_rules.${key}`)', ['wenling_rules.aim']],
  ["`${t('table.menu')} · ${t(`room.hands.${count}`)}`", ['room.hands.4', 'table.menu']],
  ['<Words under="room.hands" />', ['room.hands.4']],
  ["'room.seat', 'room', `${one}.${other}`, room.seats", []],
])('the words that go with %s are %j', (source, named) => {
  const keys = ['room.seats', 'room.hands.4', 'table.menu', 'wenling_rules.aim'];
  expect(namedIn(source, keys)).toEqual(named);
});
