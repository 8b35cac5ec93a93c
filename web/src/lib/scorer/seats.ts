import { t } from '$lib/i18n';

export const SEATS = [0, 1, 2, 3];

/** The seats as the person with the phone sees them. */
export const placeNames = () => SEATS.map((seat) => t(`scorer.places.${seat}`));

export const seatOptions = (names: readonly string[]) =>
  names.map((label, value) => ({ value: value as number | null, label }));
