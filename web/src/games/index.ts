/** Each game's components, loaded when first needed. */
import type { Component } from 'svelte';
import { inTime } from '$lib/api';
import { t } from '$lib/i18n';
import type { BillProps, BoardProps, RulesProps } from './board';

interface Parts {
  Board: Component<BoardProps>;
  Bill: Component<BillProps>;
  Rules: Component<RulesProps>;
  Options: Component;
}

const parts = import.meta.glob('./*/{Board,Bill,Rules,Options}.svelte', { import: 'default' });

export function loadPart<Name extends keyof Parts>(game: string, name: Name): Promise<Parts[Name]> {
  return inTime(parts[`./${game}/${name}.svelte`]()) as Promise<Parts[Name]>;
}

/** The catalogue area that words each game's house rules. */
const AREAS: Record<string, string> = { doudizhu: 'doudizhu_table', wenling: 'wenling' };

/** A house rule's `name`, `hint` or `choices.<setting>`. */
export function wordRule(game: string, rule: string, part: string): string {
  return t(`${AREAS[game]}.rules.${rule}.${part}`);
}
