import type { Route } from '$lib/routes';

export default { path: '/account', page: () => import('./Account.svelte') } satisfies Route;
