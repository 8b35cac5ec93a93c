import type { Route } from '$lib/routes';

export default [
  { path: '/contests', page: () => import('./Contests.svelte') },
  { path: '/new-contest', page: () => import('./format/NewContest.svelte') },
  { path: '/enter/:key', page: () => import('./entry/Enter.svelte'), public: true },
  { path: '/contest/:id', page: () => import('./overview/ContestPage.svelte'), public: true },
  { path: '/contest/:id/settings', page: () => import('./format/SettingsPage.svelte') },
  { path: '/contest/:id/board', page: () => import('./displays/BoardPage.svelte'), public: true },
  { path: '/contest/:id/slips', page: () => import('./displays/SlipsPage.svelte') },
  { path: '/contest/:id/sheet', page: () => import('./displays/SheetPage.svelte'), public: true },
] satisfies Route[];
