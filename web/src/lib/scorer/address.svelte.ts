/** A page's whole state lives in its address, so that a reload keeps it and a link repeats it. */
import { SvelteURLSearchParams } from 'svelte/reactivity';
import type { HouseRules } from '$games/board';
import { session } from '$lib/hall/session.svelte';
import { rewriteAddress } from '$lib/history';
import { Stored } from '$lib/stored.svelte';

export const MAX_STAKE = 1000;

export type Fields = Record<string, string | number | boolean | null>;

export interface Terms {
  stake: number;
  rules: HouseRules;
}

export const readAddress = (): Record<string, string> =>
  Object.fromEntries(new SvelteURLSearchParams(location.search));

export function keepInAddress(fields: () => Fields): void {
  const { pathname } = location;
  $effect(() => {
    const given = Object.entries(fields()).filter(([, value]) => value || value === 0);
    const query = given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);
    if (location.pathname === pathname) rewriteAddress(`?${query.join('&')}`);
  });
}

/** The choice that the text names, if any does. */
export const among = <Choice>(choices: readonly Choice[], text?: string): Choice | null =>
  choices.find((choice) => String(choice) === text) ?? null;

export function wholeNumber(text: string | undefined, most: number): number | null {
  return /^\d+$/.test(text ?? '') && Number(text) <= most ? Number(text) : null;
}

/** The terms in the address; without any, those that were last chosen in this browser. */
export function readTerms(game: string): Terms {
  const fields = readAddress();
  const stake = wholeNumber(fields.stake, MAX_STAKE);
  if (!stake) return rememberedTerms(game).value;
  const { rules } = session.game(game);
  const settings = rules.map(({ name, choices }) => [name, among(choices, fields[name])]);
  return { stake, rules: Object.fromEntries(settings.filter(([, setting]) => setting !== null)) };
}

export const termFields = ({ stake, rules }: Terms): Fields => ({ stake, ...rules });

export const rememberedTerms = (game: string) =>
  new Stored<Terms>(`scorer.${game}`, { stake: 1, rules: {} });
