import type { Route } from '$lib/routes';

export default {
  path: '/review/:hand',
  page: () => import('./ReviewPage.svelte'),
  public: true,
} satisfies Route;
