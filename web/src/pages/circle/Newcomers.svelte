<!-- Those who wait for approval. Only managers are told of them. -->
<script lang="ts">
  import type { CircleMember } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Panel } from '$lib/ui';
  import { setRole } from './roles';

  let { circle, pending }: { circle: string; pending: CircleMember[] } = $props();
</script>

{#if pending.length}
  <Panel title={t('circle.newcomers.title')}>
    {#each pending as { id, name } (id)}
      <div role="group" aria-label={name}>
        <b>{name}</b>
        <Button size="small" variant="quiet" onclick={() => setRole(circle, id, 'removed')}>
          {t('circle.newcomers.decline')}
        </Button>
        <Button size="small" variant="jade" onclick={() => setRole(circle, id, 'member')}>
          {t('circle.newcomers.accept')}
        </Button>
      </div>
    {/each}
  </Panel>
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  b {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
