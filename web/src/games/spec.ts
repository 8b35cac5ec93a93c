/** The pages know a game only through its `spec.ts`, whose parts are loaded when first needed. */
import type { Component } from 'svelte';
import { inTime } from '$lib/api';
import type { Route } from '$lib/routes';
import type { BillProps, BoardProps, MomentsProps, RulesProps } from './board';
import type { Guide } from './guide';
import type { Lessons } from './lessons';
import type { Scorer } from './scorer';
import type { Dealing, Study } from './study';

interface Parts {
  /** The picture on the home page. */
  Cover: Component;
  Board: Component<BoardProps>;
  Bill: Component<BillProps>;
  /** The pictures and sounds of rare and costly moves, over the whole page. */
  Moments: Component<MomentsProps>;
  /** The game's own settings, in the table's menu. */
  Options: Component;
  Rules: Component<RulesProps>;
  scorer: Scorer;
  study: Study;
  dealing: Dealing;
  guide: Guide;
  lessons: Lessons;
}

export interface GameSpec {
  /** Each part is typed by its game's own view, which the pages never look into. */
  parts: Record<keyof Parts, () => Promise<{ default: unknown }>>;
  /** Its pages under `/score`, by their names in the catalogue's `scorer.tabs`. */
  tools: Record<string, Route>;
  /** Its house rules in the order shown, each with what its example comes to under each setting. */
  houseRules: Record<string, Record<string, number>>;
  /** What a player can record, by their names in the catalogue's `voice.cues`. */
  calls: string[];
  /** Whether the deal passes round the table, so that a score pad must follow it. */
  hasDealer: boolean;
  /** Whether entering a finished hand takes a wide page. */
  wideEntry: boolean;
}

const SPECS = Object.fromEntries(
  Object.entries(import.meta.glob<GameSpec>('./*/spec.ts', { eager: true, import: 'default' })).map(
    ([path, spec]) => [path.split('/')[1], spec],
  ),
);

export const GAMES = Object.keys(SPECS);

export const gameSpec = (game: string): GameSpec => SPECS[game];

export async function loadPart<Name extends keyof Parts>(game: string, name: Name) {
  return (await inTime(gameSpec(game).parts[name]())).default as Parts[Name];
}

/** Every game's scoring tools, in the order of their addresses. */
export const TOOLS = Object.entries(SPECS)
  .flatMap(([game, { tools }]) =>
    Object.entries(tools).map(([name, route]) => ({ game, name, ...route })),
  )
  .sort((one, other) => one.path.localeCompare(other.path));
