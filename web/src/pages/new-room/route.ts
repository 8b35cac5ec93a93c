import type { Route } from '$lib/routes';

export default { path: '/new', page: () => import('./NewRoom.svelte') } satisfies Route;
