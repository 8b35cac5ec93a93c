/** Each game's components, loaded when first needed. */
import type { Component } from 'svelte';
import type { BillProps, BoardProps, RulesProps } from './board';

interface Parts {
  Board: Component<BoardProps>;
  Bill: Component<BillProps>;
  Rules: Component<RulesProps>;
  Options: Component;
}

const parts = import.meta.glob('./*/{Board,Bill,Rules,Options}.svelte', { import: 'default' });

export const GAMES = ['doudizhu', 'wenling'] as const;
export type GameName = (typeof GAMES)[number];

export function loadPart<Name extends keyof Parts>(game: string, name: Name): Promise<Parts[Name]> {
  return parts[`./${game}/${name}.svelte`]() as Promise<Parts[Name]>;
}
