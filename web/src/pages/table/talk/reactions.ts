import type { Reacted } from '$lib/api/schema';

type Reaction = Reacted['reaction'];

const FILES = import.meta.glob<string>('./reactions/*.svg', { eager: true, import: 'default' });

export const REACTIONS: Reaction[] = ['laugh', 'cry', 'surprise', 'fume', 'tea', 'flower'];

export function pictureOf(reaction: Reaction): string {
  return FILES[`./reactions/${reaction}.svg`];
}
