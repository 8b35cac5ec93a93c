<!-- As `Awaited`, for a report that grows while its hands are being reviewed. -->
<script lang="ts" generics="Report extends { waiting: number; paused: boolean }">
  import type { Snippet } from 'svelte';
  import { Awaited } from '$lib/ui';

  const POLL_MS = 2000;

  /** `load` must ask the same thing for as long as this lives. */
  let { load, children }: { load: () => Promise<Report>; children: Snippet<[Report]> } = $props();

  let latest = $state.raw<Report>();
  let failures = $state(0);

  const refresh = async () => (latest = await load());
  const first = refresh();

  $effect(() => {
    void failures;
    if (!latest?.waiting || latest.paused) return;
    const timer = setTimeout(() => refresh().catch(() => failures++), POLL_MS);
    return () => clearTimeout(timer);
  });
</script>

<Awaited promise={first}>{@render children(latest as Report)}</Awaited>
