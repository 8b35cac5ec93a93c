<!-- On every page: keeps this visitor present in the hall, and says when a table waits for them. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { toastFailure } from '$lib/api';
  import { FINAL, openSocket } from '$lib/api/socket';
  import Called from '$lib/circles/Called.svelte';
  import { t } from '$lib/i18n';
  import Button from '$lib/ui/Button.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { calls, hearCall } from './calls.svelte';
  import { session } from './session.svelte';

  const user = $derived(session.inside && session.me.id);
  const table = $derived(calls.tables[0]);
  /** Putting a call off hides that call, and not the next. */
  let putOff = $derived.by(() => (void table, false));

  $effect(() => {
    if (!user || calls.atTable) return;
    const socket = openSocket('/api/me/socket');
    socket.onclose = ({ code }) => {
      if (code === FINAL) session.arrive().catch(toastFailure);
    };
    socket.onmessage = ({ data }) => hearCall(JSON.parse(data));
    // A phone that has slept cannot tell whether its socket still lives.
    const stop = on(document, 'visibilitychange', () => document.hidden || socket.reconnect());
    return () => {
      stop();
      socket.close();
      calls.tables = [];
    };
  });
</script>

<div role="status" data-floats>
  {#if table && !putOff}
    <div class="call paper">
      <b>{t('table.call.text')}</b>
      <Button size="small" variant="jade" href="/t/{table}">{t('table.call.go')}</Button>
      <IconButton icon="close" label={t('table.call.later')} onclick={() => (putOff = true)} />
    </div>
  {:else if calls.fromCircle}
    <div class="call paper">
      <Called call={calls.fromCircle} onclose={() => (calls.fromCircle = null)} />
    </div>
  {/if}
</div>

<style>
  [role='status'] {
    position: fixed;
    top: calc(env(safe-area-inset-top) + 52px);
    right: var(--space-2);
    left: var(--space-2);
    z-index: var(--layer-toast);
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  .call {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
    border-radius: var(--radius);
    box-shadow: var(--shadow-lg);
    pointer-events: auto;
  }
</style>
