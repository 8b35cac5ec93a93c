/** A game's house rules, as the hall lists them. */
import type { HouseRules } from '$games/board';
import { gameSpec } from '$games/spec';
import type { GameInfo } from '$lib/api/schema';
import { session } from '$lib/hall/session.svelte';

export type Rule = GameInfo['rules'][number];

/** In the order in which they are shown. */
export function rulesOf(game: string): Rule[] {
  const order = Object.keys(gameSpec(game).houseRules);
  const place = ({ name }: Rule) => order.indexOf(name);
  return [...session.game(game).rules].sort((one, other) => place(one) - place(other));
}

/** Every rule's setting. What an older link or table does not name is as published. */
export function complete(game: string, rules: HouseRules = {}): HouseRules {
  const all = session.game(game).rules;
  return Object.fromEntries(all.map((rule) => [rule.name, rules[rule.name] ?? rule.default]));
}

/** The settings that are not those of the base, which is the published rules unless given. */
export function differences(game: string, rules: HouseRules, base?: HouseRules): HouseRules {
  const [ours, theirs] = [complete(game, rules), complete(game, base)];
  const differing = rulesOf(game).filter(({ name }) => ours[name] !== theirs[name]);
  return Object.fromEntries(differing.map(({ name }) => [name, ours[name]]));
}
