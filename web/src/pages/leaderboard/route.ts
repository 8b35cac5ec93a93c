import type { Route } from '$lib/routes';

export default { path: '/leaderboard', page: () => import('./Leaderboard.svelte') } satisfies Route;
