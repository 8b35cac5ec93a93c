/** House rules in the reader's language. A setting's own message comes before its rule's. */
import type { HouseRules, Setting } from '$games/board';
import { i18n, t } from '$lib/i18n';
import { differences } from './settings';

type Part = 'label' | 'tag' | 'hint';

function find(game: string, rule: string, setting: Setting, part: Part): string | undefined {
  const keys = [`${setting}.${part}`, part].map((end) => `house_rules.${game}.${rule}.${end}`);
  const key = keys.find((each) => i18n.translator.messages.has(each));
  return key && t(key, { setting: String(setting) });
}

export const ruleName = (game: string, rule: string) => t(`house_rules.${game}.${rule}.name`);

/** What the setting means, in a sentence. */
export const settingHint = (game: string, rule: string, setting: Setting) =>
  find(game, rule, setting, 'hint') ?? '';

/** The setting beside the rule's other choices: "2 tai". */
export const settingLabel = (game: string, rule: string, setting: Setting) =>
  find(game, rule, setting, 'label') ?? t(setting ? 'house_rules.on' : 'house_rules.off');

/** The setting by itself: "All pungs 2 tai". */
export function settingTag(game: string, rule: string, setting: Setting): string {
  const name = ruleName(game, rule);
  const plain = t('house_rules.setting', { name, setting: settingLabel(game, rule, setting) });
  return find(game, rule, setting, 'tag') ?? (setting === true ? name : plain);
}

/** How these rules differ from the base, or from the published ones; empty if they do not. */
export function wordDifferences(game: string, rules: HouseRules, base?: HouseRules): string {
  return Object.entries(differences(game, rules, base))
    .map(([rule, setting]) => settingTag(game, rule, setting))
    .join(t('common.comma'));
}
