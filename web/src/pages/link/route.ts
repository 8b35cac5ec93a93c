import type { Route } from '$lib/routes';

export default {
  path: '/link',
  page: () => import('./LinkPage.svelte'),
  public: true,
} satisfies Route;
