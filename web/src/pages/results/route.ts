import type { Route } from '$lib/routes';

export default {
  path: '/c/:id/results',
  page: () => import('./ResultsPage.svelte'),
} satisfies Route;
