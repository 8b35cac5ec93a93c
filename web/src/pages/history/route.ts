import type { Route } from '$lib/routes';

export default { path: '/history', page: () => import('./History.svelte') } satisfies Route;
