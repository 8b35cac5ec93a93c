import { Stored } from '$lib/stored.svelte';

/** Whether this browser has ever had a seat at this game. Others are offered a guided hand. */
export const played = (game: string) => new Stored(`${game}.played`, false);
