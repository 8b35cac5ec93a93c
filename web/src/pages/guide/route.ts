import type { Route } from '$lib/routes';

export default { path: '/learn/:game', page: () => import('./GuidePage.svelte') } satisfies Route;
