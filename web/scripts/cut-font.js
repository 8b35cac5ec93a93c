// Cuts the display face down to the characters of titles and calls, once for each Chinese script.
// Run it after adding either: node scripts/cut-font.js LXGWWenKai-Bold.woff2
// The face is lxgw-wenkai-latin-700-normal.woff2 in the npm package @fontsource/lxgw-wenkai.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

// The keys that are shown in --font-display. Any other character falls back to a serif face.
const DISPLAYED = [
  /(title|heading)$|\.(titles|calls|stamps)\./,
  /^common\.(name|games)/,
  /^(account\.\w+\.change|history\.recent|home\.solo|room\.seats|replay\.view|review\.move)$/,
  /^table\.(closed|menu|say|standings\.final)$/,
  /^(scorer\.(rules|helper\.type)|pad\.(known|new|hand|terms|undone))$/,
  /^doudizhu_table\.(kinds|bill\.outcomes)\./,
  /^wenling\.(winning$|drawn$|wins\.)/,
];

const source = (path) => new URL(`../src/${path}`, import.meta.url);

function displayed(key, entry) {
  if (typeof entry === 'string') return DISPLAYED.some((keys) => keys.test(key)) ? entry : '';
  return Object.entries(entry).map(([name, inner]) => displayed(`${key}.${name}`, inner));
}

for (const language of ['zh-Hans', 'zh-Hant']) {
  const texts = readdirSync(source(`locales/${language}`))
    .filter((file) => file.endsWith('.json'))
    .map((file) => {
      const messages = JSON.parse(readFileSync(source(`locales/${language}/${file}`)));
      return displayed(file.replace('.json', ''), messages);
    });
  const characters = String(texts)
    .match(/\p{Script=Han}/gu)
    .join('');
  const cut = await subsetFont(readFileSync(process.argv[2]), characters, {
    targetFormat: 'woff2',
    preserveNameIds: [13, 14], // the licence
  });
  writeFileSync(source(`styles/fonts/kai-${language}.woff2`), cut);
  console.log(`${language}: ${new Set(characters).size} characters, ${cut.length} bytes`);
}
