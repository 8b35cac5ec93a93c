import { t } from '$lib/i18n';

/** A house rule's `name`, `hint` or `choices.<setting>`. */
export function wordRule(game: string, rule: string, part: string): string {
  return t(`house_rules.${game}.${rule}.${part}`);
}
