import type { Route } from '$lib/routes';

export default [
  { path: '/progress', page: () => import('./ProgressPage.svelte') },
  { path: '/progress/match/:hand', page: () => import('./MatchPage.svelte') },
] satisfies Route[];
