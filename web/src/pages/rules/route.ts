import type { Route } from '$lib/routes';

export default {
  path: '/rules/:game',
  page: () => import('./RulesPage.svelte'),
  public: true,
} satisfies Route;
