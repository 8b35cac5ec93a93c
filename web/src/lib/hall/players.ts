import type { Player } from '$lib/api/schema';
import { i18n, t } from '$lib/i18n';

/** The name to show. The hall's bots have none of their own, and go by a tea for each seat. */
export function nameOf(player: Player, seat: number): string {
  if (player.level) return t(`common.bots.${seat}`);
  return player.name || t('common.deleted');
}

/** A bot that the host offers has no words in the catalogues, and goes by the name it was given. */
export function wordLevel(level: string): string {
  const key = `common.levels.${level}`;
  return i18n.translator.messages.has(key) ? t(key) : level;
}

/** A board's word for what plays this seat: a bot's level, `program`, or null for a person. */
export function botOf(player: Player): string | null {
  return player.bot ? (player.level ?? 'program') : null;
}
