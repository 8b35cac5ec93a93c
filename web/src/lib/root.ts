/**
 * A hall may live under a path, as in `https://nas.example.org/tea`. Code names every address as if
 * it did not. Buttons, `navigate`, requests and sockets add the path; ESLint finds what else must.
 */

const named = globalThis.document?.querySelector<HTMLMetaElement>('meta[name=root]')?.content;

/** Such as `/tea`, or empty. */
export const ROOT = named?.slice(0, -1) ?? '';

/** What the browser needs for `/new`. Any other kind of address, such as `?seat=1`, is kept. */
export function inHall(address: string): string {
  return address.startsWith('/') ? ROOT + address : address;
}

/** The path that routes know this address by; null if it lies outside the hall. */
export function pathOf({ origin, pathname }: URL | Location | HTMLAnchorElement): string | null {
  const isOurs = origin === location.origin && `${pathname}/`.startsWith(`${ROOT}/`);
  return isOurs ? pathname.slice(ROOT.length) || '/' : null;
}

export function currentPath(): string {
  return pathOf(location) ?? location.pathname;
}

/** The hall as this browser reaches it, with no closing slash. Others may need `/api/origin`. */
export function hallUrl(): string {
  return location.origin + ROOT;
}

/** The hall answers under its path on the home network too, so its pages are always there. */
export function moveUnderRoot(): void {
  const { pathname, search, hash } = location;
  if (!pathOf(location)) history.replaceState(history.state, '', inHall(pathname + search + hash));
}
