<!-- What a table has agreed on. -->
<script lang="ts">
  import type { Room } from '$lib/api/schema';
  import { summarise, wordHouseRules } from '$lib/hall/tables';
  import { t } from '$lib/i18n';
  import { Tag } from '$lib/ui';

  let { room }: { room: Room } = $props();
</script>

<div>
  <p>{summarise(room.options)}</p>
  <p class="tags">
    {#each wordHouseRules(room.options) as rule (rule)}
      <Tag tone="jade">{rule}</Tag>
    {:else}
      <Tag>{t('room.usual_rules')}</Tag>
    {/each}
    {#each ['spectators', 'public', 'advice'] as const as name (name)}
      {#if room.options[name]}<Tag>{t(`room.switches.${name}.label`)}</Tag>{/if}
    {/each}
    {#if room.spectators}
      {const count = $derived(room.spectators)}
      <Tag>
        {room.options.spectators ? t('room.watchers', { count }) : t('room.waiting', { count })}
      </Tag>
    {/if}
  </p>
</div>

<style>
  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
