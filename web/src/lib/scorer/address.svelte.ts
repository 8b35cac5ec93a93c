/** A page's whole state lives in its address, so that a reload keeps it and a link repeats it. */
import { SvelteURLSearchParams } from 'svelte/reactivity';
import type { HouseRules } from '$games/board';
import { session } from '$lib/hall/session.svelte';
import { rewriteAddress } from '$lib/history';
import { currentPath } from '$lib/root';
import { complete, differences } from '$lib/rules/settings';
import { Stored } from '$lib/stored.svelte';
import { among, wholeNumber, type Fields } from './fields';

export const MAX_STAKE = 1000;

export interface Terms {
  stake: number;
  rules: HouseRules;
}

export const readAddress = (): Record<string, string> =>
  Object.fromEntries(new SvelteURLSearchParams(location.search));

export function keepInAddress(fields: () => Fields): void {
  const path = currentPath();
  $effect(() => {
    const given = Object.entries(fields()).filter(([, value]) => value || value === 0);
    const query = given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);
    if (currentPath() === path) rewriteAddress(`?${query.join('&')}`);
  });
}

/** The terms in the address; without any, those that were last chosen in this browser. */
export function readTerms(game: string): Terms {
  const fields = readAddress();
  const stake = wholeNumber(fields.stake, MAX_STAKE);
  const named = session
    .game(game)
    .rules.map(({ name, choices }) => [name, among(choices, fields[name])]);
  const terms = stake ? { stake, rules: Object.fromEntries(named) } : rememberedTerms(game).value;
  return { stake: terms.stake, rules: complete(game, terms.rules) };
}

/** Only the rules that are not as published, and as text, since a field that is `false` is left out. */
export function termFields(game: string, { stake, rules }: Terms): Fields {
  const changed = Object.entries(differences(game, rules));
  return {
    stake,
    ...Object.fromEntries(changed.map(([name, setting]) => [name, String(setting)])),
  };
}

export const rememberedTerms = (game: string) =>
  new Stored<Terms>(`scorer.${game}`, { stake: 1, rules: {} });
