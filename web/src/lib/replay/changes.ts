/** A value after one of a replay's changes. What stays the same is shared, and nothing is altered. */
export function changed<Value>(old: Value, change: unknown): Value {
  if (typeof change !== 'object' || change === null || Array.isArray(change)) {
    return change as Value;
  }
  const next = (Array.isArray(old) ? [...old] : { ...old }) as Record<string, unknown>;
  for (const [key, inner] of Object.entries(change)) next[key] = changed(next[key], inner);
  return next as Value;
}
