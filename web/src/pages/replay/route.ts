import type { Route } from '$lib/routes';

export default [
  { path: '/replay', page: () => import('./OpenFile.svelte') },
  { path: '/replay/:hand', page: () => import('./ReplayPage.svelte'), public: true },
] satisfies Route[];
