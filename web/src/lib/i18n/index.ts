import { i18n } from './state.svelte';
import type { Values } from './translator';

export { i18n };

/** A refusal, as the server sends it. */
export interface Problem {
  code: string;
  arguments: Record<string, string | number>;
  message: string;
}

/** The message with this key, in the reader's language. It is reactive. */
export function t(key: string, values?: Values): string {
  return i18n.translator.format(key, values);
}

/** A refusal in the reader's language; a hall that has just been upgraded may send new ones. */
export function wordProblem(problem: Problem): string {
  const known = i18n.translator.messages.has(problem.code);
  return known
    ? t(problem.code, problem.arguments)
    : t('common.errors.unknown', { message: problem.message });
}

/** A score with its sign, so that a gain and a loss differ by more than colour. */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : points < 0 ? `−${-points}` : '0';
}
