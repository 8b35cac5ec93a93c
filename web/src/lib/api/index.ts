/** The hall's HTTP routes, typed from its OpenAPI document. */
import createClient from 'openapi-fetch';
import { t, wordProblem, type Problem } from '$lib/i18n';
import { ROOT } from '$lib/root';
import { holdControl } from '$lib/ui/gestures.svelte';
import { toast } from '$lib/ui/toast.svelte';
import type { paths } from './schema';
import { inTime, send, Unreachable } from './transport';

export { inTime, Unreachable };

export const api = createClient<paths>({ baseUrl: ROOT, fetch: send });

/** The hall understood the request, and said no. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** The body of a request that succeeded: `await ask(api.GET('/api/me'))`. */
export async function ask<Body>(
  request: Promise<{ data?: Body; error?: Problem; response: Response }>,
): Promise<Body> {
  const { data, error, response } = await holdControl(request).catch(() => {
    throw new Unreachable();
  });
  if (response.ok) return data as Body;
  throw error?.code ? new Refused(error) : new Unreachable();
}

/** Why a request failed, in the reader's language. Any other error is a fault, and is thrown on. */
export function explainFailure(failure: unknown): string {
  if (failure instanceof Refused) return wordProblem(failure.problem);
  if (failure instanceof Unreachable) return t('common.unreachable');
  throw failure;
}

export function toastFailure(failure: unknown): void {
  toast(explainFailure(failure));
}
