import { api, ask } from '$lib/api';
import type { CircleLink } from '$lib/api/schema';
import { calls } from '$lib/hall/calls.svelte';
import { goToTable } from '$lib/hall/tables';
import { hallUrl } from '$lib/root';
import { Stored } from '$lib/stored.svelte';

/** The circle that this browser last opened, which is the home page of a member of several. */
export const lastCircle = new Stored('circle', '');

/** The path parameters of a circle's routes. */
export const inCircle = (id: string) => ({ path: { circle_id: id } });

/** Sit at this table, or if it has filled meanwhile at the next of its game. */
export function sitDown(circle: string, game: string, table?: string): Promise<void> {
  const request = { params: inCircle(circle), body: { game, table } };
  calls.fromCircle = null;
  return goToTable(api.POST('/api/circles/{circle_id}/seat', request));
}

export function fetchLink(circle: string): Promise<CircleLink> {
  return ask(api.GET('/api/circles/{circle_id}/link', { params: inCircle(circle) }));
}

/** On a hall that only its own computer reaches, the link opens only there. */
export function urlOf({ url, key }: CircleLink): string {
  return url ?? `${hallUrl()}/j/${key}`;
}
