import type { PortraitChoice } from '$lib/api/schema';
import { inHall } from '$lib/root';

export type Portrait = NonNullable<PortraitChoice['portrait']>;

const FILES = import.meta.glob<string>('./avatars/*.svg', { eager: true, import: 'default' });

/** One for each seat. The rest are also things that people are called, so they are only chosen. */
const DEALT: Portrait[] = ['panda', 'tiger', 'rabbit', 'cat'];
export const PORTRAITS: Portrait[] = [...DEALT, 'fox', 'monkey', 'dog', 'pig'];

/** For someone who has not chosen. At a table no two are alike. */
export function dealtPortrait(name: string, seat?: number): Portrait {
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return DEALT[(seat ?? sum) % DEALT.length];
}

export function addressOf(face: string): string {
  return FILES[`./avatars/${face}.svg`] ?? inHall(`/api/photos/${face}`);
}
