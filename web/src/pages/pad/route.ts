import type { Route } from '$lib/routes';

export default [
  { path: '/pad', page: () => import('./Pads.svelte') },
  { path: '/pad/:key', page: () => import('./PadPage.svelte'), public: true },
  { path: '/pad/:key/:number', page: () => import('./HandPage.svelte'), public: true },
] satisfies Route[];
