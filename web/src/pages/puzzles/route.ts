import type { Route } from '$lib/routes';

export default [
  { path: '/puzzles', page: () => import('./Puzzles.svelte') },
  { path: '/puzzles/next/:game', page: () => import('./NextPuzzle.svelte') },
  { path: '/puzzles/:id', page: () => import('./PuzzlePage.svelte') },
] satisfies Route[];
