import type { Route } from '$lib/routes';

const page = () => import('./TablePage.svelte');

export default [
  { path: '/t/:id', page },
  { path: '/watch/:id', page },
] satisfies Route[];
