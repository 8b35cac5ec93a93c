import type { WenlingSeat } from '$lib/api/schema';
import { createContext } from 'svelte';

/** What every part of the table needs to know, whichever seat it belongs to. */
export interface Scene {
  /** By seat. */
  readonly names: readonly string[];
  readonly seats: readonly WenlingSeat[];
  readonly wilds: readonly string[];
  /** The kind that the player is looking at: its copies light up. */
  readonly lit: string | null;
  /** Whether the last change was play, which moves, and not a load or a jump. */
  readonly live: boolean;
}

export const [getScene, setScene] = createContext<Scene>();
