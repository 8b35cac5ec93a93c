import type { HouseRules } from '$games/board';
import { api } from '$lib/api';
import { preferences } from '$lib/preferences.svelte';
import { Stored } from '$lib/stored.svelte';
import { session } from './session.svelte';
import { goToTable } from './tables';

/** How this browser likes to play a game against bots. */
export function soloChoices(game: string) {
  return {
    level: new Stored(`${game}.level`, 'normal', session.game(game).levels),
    rules: new Stored<HouseRules>(`${game}.rules`, {}),
  };
}

export function playBots(game: string): Promise<void> {
  const { level, rules } = soloChoices(game);
  const body = { game, level: level.value, rules: rules.value, speed: preferences.speed.value };
  return goToTable(api.POST('/api/tables/solo', { body }));
}
