import { wordRule } from '$lib/rules/wording';
import { api, ask, toastFailure } from '$lib/api';
import type { Options, TableAddress } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { navigate } from '$lib/router.svelte';
import { session } from './session.svelte';

/** Go to the table that this request opens or finds, or say why not. */
export function goToTable(request: Parameters<typeof ask<TableAddress>>[0]): Promise<void> {
  return ask(request).then(({ id }) => navigate(`/t/${id}`), toastFailure);
}

export function wordHands(hands: number | null): string {
  return hands ? t('room.hands.count', { hands }) : t('room.hands.endless');
}

export function wordClock(seconds: number | null): string {
  return seconds ? t('room.clock.seconds', { seconds }) : t('room.clock.none');
}

/** A table's length, stake and clock, on one line. */
export function summarise({ hands, stake, clock = null }: Options): string {
  return [wordHands(hands), t('room.stake.of', { stake }), wordClock(clock)].join(' · ');
}

/** The house rules that differ from the game's own. */
export function wordHouseRules({ game, rules }: Options): string[] {
  return session.game(game).rules.flatMap(({ name, default: usual }) => {
    const setting = rules[name] ?? usual;
    if (setting === usual) return [];
    const rule = wordRule(game, name, 'name');
    return setting === true ? rule : `${rule} · ${wordRule(game, name, `choices.${setting}`)}`;
  });
}

/** Give up the seat. A hand in play is finished by the autopilot. */
export function leaveTable(id: string): Promise<unknown> {
  return ask(api.POST('/api/tables/{id}/leave', { params: { path: { id } } }));
}
