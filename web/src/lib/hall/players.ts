import type { Player } from '$lib/api/schema';
import { t } from '$lib/i18n';

/** The name to show. The hall's bots have none of their own, and go by a tea for each seat. */
export function nameOf(player: Player, seat: number): string {
  if (player.level) return t(`common.bots.${seat}`);
  return player.name || t('common.deleted');
}

/** A board's word for what plays this seat: a bot's level, `program`, or null for a person. */
export function botOf(player: Player): string | null {
  return player.bot ? (player.level ?? 'program') : null;
}
