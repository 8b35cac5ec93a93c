// Cuts the display face down to the characters of titles and calls. Each catalogue of each Chinese
// script gets a small file, so that a page fetches only those that it shows a character of.
// Run it after adding either: node scripts/cut-font.js LXGWWenKai-Bold.woff2
// The face is lxgw-wenkai-latin-700-normal.woff2 in the npm package @fontsource/lxgw-wenkai.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';

// The keys that are shown in --font-display. Any other character falls back to a serif face.
const DISPLAYED = [
  /(title|heading)$|\.(titles|calls|stamps)\./,
  /^common\.(name|games)/,
  /^(account\.\w+\.change|history\.recent|home\.solo|room\.seats|replay\.view|review\.move)$/,
  /^table\.(closed|menu|say|standings\.final)$/,
  /^(scorer\.(rules|helper\.type)|pad\.(known|new|hand|terms|undone))$/,
  /^(progress\.dan|habits\.\w+\.name)$/,
  /^results\.(matches|pad\.(attach|detach))$/,
  /^recovery\.(help|comeback\.me|devices\.(add|sign_out))$/,
  /^(host\.tables\.close|account\.modes\.sign_in\.submit)$/,
  /^doudizhu_table\.(kinds\.|length$|stakes$|bill\.(outcomes\.|won$|lost$))/,
  /^puzzles\.grades\./,
  /^wenling\.(winning$|drawn$|indicator$|live$|advice\.all_waits$|winds\.|wins\.)/,
];

// Nearly every visit shows these, so a character that they share with others is kept in theirs.
const FIRST = ['common', 'home', 'room', 'table'];

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

function displayed(key, entry) {
  if (typeof entry === 'string') return DISPLAYED.some((keys) => keys.test(key)) ? entry : '';
  return Object.entries(entry).map(([name, inner]) => displayed(`${key}.${name}`, inner));
}

function charactersOf(language, area) {
  const messages = JSON.parse(readFileSync(source(`locales/${language}/${area}.json`)));
  return [...new Set(String(displayed(area, messages)).match(/\p{Script=Han}/gu))].sort();
}

/** Each catalogue's characters, less those of the catalogues before it. Small ones come early. */
function* parts(language) {
  const size = (area) => charactersOf(language, area).length;
  const areas = readdirSync(source(`locales/${language}`))
    .filter((file) => file.endsWith('.json'))
    .map((file) => file.replace('.json', ''))
    .sort((one, other) => size(one) - size(other));
  const taken = new Set();
  for (const area of [...FIRST, ...areas]) {
    const characters = charactersOf(language, area).filter((each) => !taken.has(each));
    characters.forEach((each) => taken.add(each));
    if (characters.length) yield [area, characters];
  }
}

const face = readFileSync(process.argv[2]);
const rules = ['/* LXGW WenKai (see OFL.txt). Written by scripts/cut-font.js. */'];
for (const language of ['zh-Hans', 'zh-Hant']) {
  const folder = source(`styles/fonts/${language}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const [area, characters] of parts(language)) {
    const cut = await subsetFont(face, characters.join(''), {
      targetFormat: 'woff2',
      preserveNameIds: [13, 14], // the licence
    });
    writeFileSync(`${folder}/${area}.woff2`, cut);
    const range = characters.map((each) => `U+${each.codePointAt(0).toString(16)}`);
    rules.push(`@font-face {
  font-family: 'Kai ${language}';
  font-display: swap;
  src: url('./${language}/${area}.woff2') format('woff2');
  unicode-range: ${range.join(', ')};
}`);
  }
  rules.push(`:root:lang(${language}) {\n  --font-display: 'Kai ${language}', var(--serif);\n}`);
}
writeFileSync(source('styles/fonts/kai.css'), `${rules.join('\n\n')}\n`);
