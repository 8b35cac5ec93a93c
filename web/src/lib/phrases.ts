import type { Say } from '$lib/api/schema';

/** Each player reads these in their own language. */
export const READY_PHRASES: Say['phrase'][] = [
  'hello',
  'hurry',
  'wait',
  'well_played',
  'lucky',
  'thanks',
  'sorry',
  'one_more',
  'goodbye',
];
