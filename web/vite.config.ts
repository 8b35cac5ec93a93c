import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { splitWords } from './scripts/words.ts';

const source = (folder: string) => fileURLToPath(new URL(`src/${folder}`, import.meta.url));

/** Svelte scopes styles with `:where()`, and Chrome 87 drops every rule that holds one. */
const withoutWhere: Plugin = {
  name: 'without-where',
  transform: {
    filter: { id: /\.css$/ },
    handler: (css) => css.replace(/:where\((\.svelte-\w+)\)/g, '$1'),
  },
};

export default defineConfig({
  base: './', // the hall fills in its path as it serves the page
  plugins: [svelte(), withoutWhere, splitWords()],
  resolve: {
    alias: { $lib: source('lib'), $games: source('games'), $table: source('table') },
  },
  build: {
    target: ['chrome87', 'ios15', 'firefox91'],
    outDir: '../src/chaguan/hall/static',
    emptyOutDir: true,
    assetsInlineLimit: 0, // the content security policy allows no data: addresses
    reportCompressedSize: false,
  },
  test: { include: ['src/**/*.test.ts'] },
});
