/** What was entered, as the fields of an address or of a kept draft. */
export type Fields = Record<string, string | number | boolean | null>;

/** The choice that the text names, if any does. */
export const among = <Choice>(choices: readonly Choice[], text?: string): Choice | null =>
  choices.find((choice) => String(choice) === text) ?? null;

export function wholeNumber(text: string | undefined, most: number): number | null {
  return /^\d+$/.test(text ?? '') && Number(text) <= most ? Number(text) : null;
}
