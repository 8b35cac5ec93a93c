import { LANGUAGES, preferredLanguage } from './i18n/languages';
import { Stored } from './stored.svelte';

export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export type Speed = (typeof SPEEDS)[number];

export const preferences = {
  language: new Stored(
    'language',
    preferredLanguage(globalThis.navigator?.languages ?? []),
    LANGUAGES,
  ).acrossTabs(),
  muted: new Stored('muted', false),
  largeText: new Stored('large-text', false).acrossTabs(),
  speed: new Stored<Speed>('speed', 'normal', SPEEDS),
};
