import type { Route } from '$lib/routes';

export default [
  { path: '/c/:id', page: () => import('./CirclePage.svelte') },
  { path: '/c/:id/settings', page: () => import('./CircleSettings.svelte') },
  { path: '/j/:key', public: true, page: () => import('./Join.svelte') },
  { path: '/new-circle', page: () => import('./NewCircle.svelte') },
] satisfies Route[];
