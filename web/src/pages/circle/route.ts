import type { Route } from '$lib/routes';

export default [
  { path: '/c/:id', page: () => import('./CirclePage.svelte'), public: true },
  { path: '/c/:id/settings', page: () => import('./CircleSettings.svelte') },
  { path: '/j/:key', page: () => import('./Join.svelte'), public: true },
  { path: '/new-circle', page: () => import('./NewCircle.svelte') },
] satisfies Route[];
