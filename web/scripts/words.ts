// A Vite plugin that splits the catalogues as the code is split. Every `import()` also fetches, in
// one file, the messages that its modules name. A module names a message with any quoted text that
// is its key or the start of its key, where `${…}` stands for anything.
import { parse } from '@formatjs/icu-messageformat-parser';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { catalogueOf, isError, namedIn } from '../src/lib/i18n/catalogue.ts';
import { LANGUAGES, type Language } from '../src/lib/i18n/languages.ts';

const SOURCE = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)));
const MAIN = `${SOURCE}main.ts`;

const isOurs = (id: string) => id.startsWith(SOURCE) && /^[^?]+\.(ts|svelte)$/.test(id);

function readCatalogue(language: Language) {
  const folder = `${SOURCE}locales/${language}`;
  const read = (file: string) => [file, JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'))];
  return catalogueOf(Object.fromEntries(readdirSync(folder).map(read)));
}

/** Parsed here, so that no browser has to fetch the parser. */
function compile(message: string, language: Language) {
  if (!/['{]/.test(message)) return message;
  return parse(message, { ignoreTag: true, locale: new Intl.Locale(language) });
}

/** Writes the files, and gives their name for each module that is loaded by itself. */
function emitWords(build: Rolldown.PluginContext, lazy: string[]): Map<string, string> {
  const catalogues = LANGUAGES.map(readCatalogue);
  const keys = [...catalogues[0].keys()];
  const named = new Map(
    [...build.getModuleIds()]
      .filter(isOurs)
      .map((id) => [id, namedIn(readFileSync(id, 'utf8'), keys)]),
  );

  function namedFrom(entry: string): Set<string> {
    const modules = new Set([entry]);
    for (const id of modules) {
      build.getModuleInfo(id)?.importedIds.forEach((imported) => modules.add(imported));
    }
    return new Set([...modules].flatMap((id) => named.get(id) ?? []));
  }

  function emit(chosen: string[]): string {
    if (!chosen.length) return '';
    const files = LANGUAGES.map((language, index) => {
      const compiled = [...catalogues[index]]
        .filter(([key]) => chosen.includes(key))
        .map(([key, message]) => [key, compile(message, language)]);
      return JSON.stringify(Object.fromEntries(compiled));
    });
    const name = createHash('sha256').update(files.join()).digest('hex').slice(0, 8);
    LANGUAGES.forEach((language, index) => {
      const fileName = `assets/words-${name}.${language}.json`;
      build.emitFile({ type: 'asset', fileName, source: files[index] });
    });
    return name;
  }

  // Any page may be sent any error, or another key that no module names.
  const [byMain, byAny] = [namedFrom(MAIN), new Set([...named.values()].flat())];
  const first = new Set(keys.filter((key) => byMain.has(key) || isError(key) || !byAny.has(key)));
  const later = (id: string) => [...namedFrom(id)].filter((key) => !first.has(key));
  return new Map([[MAIN, emit([...first])], ...lazy.map((id) => [id, emit(later(id))] as const)]);
}

export function splitWords(): Plugin {
  const lazy = new Set<string>();
  let names: Map<string, string>;
  return {
    name: 'split-words',
    apply: 'build',
    enforce: 'post',
    config: () => ({ define: { FIRST_WORDS: '"words-of:main.ts"' } }),
    resolveId: {
      order: 'pre',
      filter: { id: /^@formatjs\/icu-messageformat-parser$/ },
      handler(parser, importer) {
        return this.resolve(`${parser}/lib/no-parser.js`, importer);
      },
    },
    async transform(code, id) {
      const calls = new Set(isOurs(id) ? code.match(/\bimport\(['"].+?['"]\)/g) : []);
      if (!calls.size) return;
      for (const call of calls) {
        const target = (await this.resolve(call.split(/['"]/)[1], id))?.id;
        if (!target || !isOurs(target)) continue;
        lazy.add(target);
        const name = `"words-of:${target.slice(SOURCE.length)}"`;
        code = code.replaceAll(call, () => `withWords(${call}, ${name})`);
      }
      return `import { withWords } from '${SOURCE}lib/i18n/state.svelte.ts';\n${code}`;
    },
    renderStart() {
      names = emitWords(this, [...lazy]);
    },
    renderChunk: (code) =>
      code.replace(/words-of:([\w./-]+)/g, (_, id) => `${names.get(SOURCE + id)}`),
  };
}
