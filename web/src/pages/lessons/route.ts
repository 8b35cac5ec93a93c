import type { Route } from '$lib/routes';

const page = () => import('./LessonsPage.svelte');

export default [
  { path: '/lessons/:game', page },
  { path: '/lessons/:game/:habit', page },
] satisfies Route[];
