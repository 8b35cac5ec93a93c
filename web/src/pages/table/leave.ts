import { toastFailure } from '$lib/api';
import { leaveTable } from '$lib/hall/tables';
import { navigate } from '$lib/router.svelte';

/** Give up the seat, and go back to the hall. */
export function leave(id: string): void {
  leaveTable(id).then(() => navigate('/', { replace: true }), toastFailure);
}
