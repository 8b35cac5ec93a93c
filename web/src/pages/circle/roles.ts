import { api, ask, toastFailure } from '$lib/api';
import type { CircleMember, RoleChange } from '$lib/api/schema';
import { inCircle } from '$lib/circles/circles';
import { navigate } from '$lib/router.svelte';

type Role = CircleMember['role'];

export const manages = (role: Role) => role === 'owner' || role === 'helper';
export const isInside = (role: Role) => manages(role) || role === 'member';

export function setRole(circle: string, user: string, role: RoleChange['role']): Promise<unknown> {
  const request = { params: { path: { circle_id: circle, user_id: user } }, body: { role } };
  return ask(api.PUT('/api/circles/{circle_id}/members/{user_id}', request)).catch(toastFailure);
}

/** Also withdraws a request to join. */
export function leaveCircle(circle: string): void {
  ask(api.POST('/api/circles/{circle_id}/leave', { params: inCircle(circle) })).then(
    () => navigate('/', { replace: true }),
    toastFailure,
  );
}
