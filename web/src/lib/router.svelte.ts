import type { Component } from 'svelte';
import { inTime } from './api';
import { enter, leave } from './history';
import { currentPath, pathOf } from './root';
import { matchPath, type Params, type Route } from './routes';
import { holdControl } from './ui/gestures.svelte';

const routes = Object.values(
  import.meta.glob<Route | Route[]>('../pages/*/route.ts', { eager: true, import: 'default' }),
).flat();

const MISSING: Route = { path: '', page: () => import('../pages/missing/Missing.svelte') };

const routeTo = (path: string) => routes.find((each) => matchPath(each.path, path)) ?? MISSING;

/** Kept even if it failed: asked again, Vite skips a lost style sheet and gives a bare page. */
const prefetched = new WeakMap<Route, ReturnType<Route['page']>>();

const codeOf = (route: Route) => prefetched.get(route) ?? route.page();

class Router {
  page = $state.raw<{ component: Component<Params>; params: Params; public?: boolean }>();
  #shown?: string;

  /** Show the page at the browser's address, once its code has arrived. */
  async show(): Promise<void> {
    const path = currentPath();
    if (path === this.#shown) return;
    const route = routeTo(path);
    const component = (await inTime(codeOf(route))).default as Component<Params>;
    if (path !== currentPath()) return;
    this.#shown = path;
    this.page = { component, params: matchPath(route.path, path) ?? {}, public: route.public };
    scrollTo(0, 0);
  }
}

export const router = new Router();

export function navigate(address: string, { replace = false } = {}): void {
  void holdControl(enter(address, replace).then(showOrReload));
}

/** Fetch the code of the page that is likely to come next, while the reader looks at this one. */
export function prefetch(path: string): void {
  const route = routeTo(path);
  const code = codeOf(route);
  prefetched.set(route, code);
  code.catch(() => {}); // going there handles it
}

/** A page's code can fail to come after an upgrade of the hall; a fresh client will find it. */
export function showOrReload(): Promise<void> {
  return router.show().catch(() => location.reload());
}

/** Return to the page before, or go home if the visit began here. */
export function goBack(): void {
  void leave(() => navigate('/'));
}

/** Follow a plain click on a link to one of our pages without loading the client again. */
export function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest('a');
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hash) return;
  const path = pathOf(link);
  if (path && routes.some((route) => matchPath(route.path, path))) {
    event.preventDefault();
    navigate(link.href);
  }
}
