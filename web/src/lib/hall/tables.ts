import { api, ask, toastFailure } from '$lib/api';
import type { Options, TableAddress } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { navigate } from '$lib/router.svelte';
import { clockTime } from './endTime';

/** Go to the table that this request opens or finds, or say why not. */
export function goToTable(request: Parameters<typeof ask<TableAddress>>[0]): Promise<void> {
  return ask(request).then(({ id }) => navigate(`/t/${id}`), toastFailure);
}

function wordLength({ hands, ends_at }: Options): string {
  const bounds = [
    hands && t('room.hands.count', { hands }),
    ends_at && t('room.hands.until_time', { time: clockTime(ends_at) }),
  ];
  return bounds.filter(Boolean).join(' · ') || t('room.hands.endless');
}

export function wordClock(seconds: number | null): string {
  return seconds ? t('room.clock.seconds', { seconds }) : t('room.clock.none');
}

/** A table's length, stake and clock, on one line. */
export function summarise(options: Options): string {
  const { stake, clock = null } = options;
  return [wordLength(options), t('room.stake.of', { stake }), wordClock(clock)].join(' · ');
}

/** Give up the seat. A hand in play is finished by the autopilot. */
export function leaveTable(id: string): Promise<unknown> {
  return ask(api.POST('/api/tables/{id}/leave', { params: { path: { id } } }));
}

export const quickMatch = (game: string) =>
  goToTable(api.POST('/api/tables/quick', { body: { game } }));
