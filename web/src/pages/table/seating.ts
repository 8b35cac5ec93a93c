import type { Player } from '$games/board';
import type { HandFrame, HandResult, Occupant, Room, RoomFrame } from '$lib/api/schema';
import { botOf, nameOf } from '$lib/hall/players';
import { t } from '$lib/i18n';

/** Our own entry among the seats, if we sit. */
export function ourselves({ room, seat }: RoomFrame): Occupant | null {
  return seat === null ? null : room.seats[seat];
}

export function underWay({ phase }: Room): boolean {
  return phase === 'playing' || phase === 'between';
}

/** The players as a board draws them. */
export function playersOf(room: Room): Player[] {
  return room.seats.map((occupant, seat) => ({
    name: occupant ? nameOf(occupant, seat) : t('room.seat.empty'),
    face: occupant?.face ?? null,
    total: occupant?.total ?? 0,
    bot: occupant && botOf(occupant),
    away: occupant?.away ?? false,
    autopilot: occupant?.autopilot ?? false,
  }));
}

export function resultOf(room: Room, hand: HandFrame): HandResult | undefined {
  return room.results.find(({ number }) => number === hand.number);
}

/** Whom the next deal waits for: those who are not ready, or before a match not at the table. */
export function wordAwaited(room: Room): string {
  const listed = (names: string[]) => ({ names: names.join(t('common.comma')) });
  const unready = namesWho(room, (each) => !each.ready);
  const away = namesWho(room, (each) => each.away && room.phase === 'waiting');
  if (unready.length) return t('table.waiting_for', listed(unready));
  return away.length ? t('table.waiting_for_return', listed(away)) : t('table.dealing');
}

/** The names of the people, not the hall's bots, of whom this is true. */
export function namesWho(room: Room, test: (occupant: Occupant) => boolean): string[] {
  return room.seats.flatMap((occupant, seat) =>
    occupant && !occupant.level && test(occupant) ? [nameOf(occupant, seat)] : [],
  );
}

/** What happens next for someone who has no seat at a match that is under way. */
export function wordProspect({ room, seat, promised }: RoomFrame): string | null {
  if (promised !== null) return t('room.status.promised');
  if (seat !== null || !underWay(room)) return null;
  const open = room.seats.some((occupant) => occupant?.open);
  return open ? t('room.status.late') : t('room.status.full');
}

/** The level of the hall's bots at this table, by name if they differ; null if there are none. */
export function wordBotLevels({ seats }: Room): string | null {
  const bots = seats.flatMap((occupant, seat) =>
    occupant?.level
      ? [{ name: nameOf(occupant, seat), level: t(`common.levels.${occupant.level}`) }]
      : [],
  );
  if (!bots.length) return null;
  const levels = bots.every(({ level }) => level === bots[0].level)
    ? bots[0].level
    : bots.map(({ name, level }) => `${name} · ${level}`).join(t('common.comma'));
  return t('table.bot_levels', { levels });
}

/** Such as "Hand 3 of 8". */
export function wordProgress(number: number, { kind, options: { hands } }: Room): string {
  if (kind === 'practice') return t('table.practice.label');
  return hands ? t('table.hand_of', { number, hands }) : t('table.hand', { number });
}
