import type { Player } from '$games/board';
import type { Occupant, Room, RoomFrame, Said } from '$lib/api/schema';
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
export function playersOf(room: Room, said: (Said | null)[] = []): Player[] {
  return room.seats.map((occupant, seat) => ({
    name: occupant ? nameOf(occupant, seat) : t('room.seat.empty'),
    total: room.totals[seat] ?? 0,
    bot: occupant && botOf(occupant),
    away: occupant?.away ?? false,
    autopilot: occupant?.autopilot ?? false,
    phrase: said[seat] ? t(`table.phrases.${said[seat].phrase}`) : null,
  }));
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
  const open = room.seats.some((occupant) => occupant?.level && !occupant.successor);
  return open ? t('room.status.late') : t('room.status.full');
}

/** Such as "Hand 3 of 8". */
export function wordProgress(number: number, { kind, options: { hands } }: Room): string {
  if (kind === 'practice') return t('table.practice.label');
  return hands ? t('table.hand_of', { number, hands }) : t('table.hand', { number });
}
