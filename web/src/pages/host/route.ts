import type { Route } from '$lib/routes';

export default { path: '/host', page: () => import('./HostPage.svelte') } satisfies Route;
