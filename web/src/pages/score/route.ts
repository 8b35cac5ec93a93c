import type { Route } from '$lib/routes';

export default [
  { path: '/score', page: () => import('./wenling/WenlingScorer.svelte') },
  { path: '/score/doudizhu', page: () => import('./doudizhu/DoudizhuScorer.svelte') },
  { path: '/score/helper', page: () => import('./helper/Helper.svelte') },
] satisfies Route[];
