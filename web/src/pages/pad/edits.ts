/** A form of terms sends only what its editor changed, with what they saw there before. */
import type { PadTerms, PadTermsEdit, SomePadTerms } from '$lib/api/schema';

export type HandTerm = PadTermsEdit['all_hands'][number];

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const differing = <Value>(these: Record<string, Value>, those: Record<string, Value>) =>
  Object.fromEntries(Object.entries(these).filter(([name, value]) => !same(value, those[name])));

const singles = ({ stake, first_dealer, seating }: PadTerms) => ({ stake, first_dealer, seating });
const byPlayer = ({ names }: PadTerms) => Object.fromEntries(names.entries());

/** The terms of the one that the other does not share. */
const changes = (these: PadTerms, those: PadTerms): SomePadTerms => ({
  ...differing(singles(these), singles(those)),
  names: differing(byPlayer(these), byPlayer(those)),
  rules: differing(these.rules, those.rules),
});

export function editOf(seen: PadTerms, form: PadTerms, all_hands: HandTerm[]): PadTermsEdit {
  // What goes to every hand is named even if it stays, so that it must be what the editor saw.
  const named = (terms: PadTerms) => Object.fromEntries(all_hands.map((n) => [n, terms[n]]));
  return {
    old: { ...changes(seen, form), ...named(seen) },
    new: { ...changes(form, seen), ...named(form) },
    all_hands,
  };
}

/** The form with all that others have changed since it was opened. */
export function rebased(seen: PadTerms, form: PadTerms, latest: PadTerms): PadTerms {
  const { names, rules, ...others } = changes(latest, seen);
  return {
    ...form,
    ...(others as Partial<PadTerms>),
    names: form.names.map((name, player) => names[player] ?? name),
    rules: { ...form.rules, ...rules },
  };
}
