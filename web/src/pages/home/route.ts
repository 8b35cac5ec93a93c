import type { Route } from '$lib/routes';

export default [
  { path: '/', page: () => import('./Home.svelte') },
  { path: '/hall', page: () => import('./Home.svelte') },
] satisfies Route[];
