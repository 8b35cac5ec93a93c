<!-- What a table has agreed on. -->
<script lang="ts">
  import type { Room } from '$lib/api/schema';
  import { summarise } from '$lib/hall/tables';
  import { t } from '$lib/i18n';
  import { wordDifferences } from '$lib/rules/wording';
  import { Tag } from '$lib/ui';

  let { room }: { room: Room } = $props();

  const list = $derived(wordDifferences(room.options.game, room.options.rules));
</script>

<div>
  <p>{summarise(room.options)}</p>
  <p class="rules">
    {list ? t('house_rules.differs', { list }) : t('house_rules.presets.published')}
  </p>
  {#if room.contest}
    <p class="rules">{t('table.contest.autopilot')}</p>
  {/if}
  <p class="tags">
    {#if room.contest?.duplicate}<Tag>{t('table.contest.duplicate')}</Tag>{/if}
    {#if room.contest?.aids === false}<Tag>{t('table.contest.no_aids')}</Tag>{/if}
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

  .rules {
    color: var(--jade-700);
    font-size: var(--text-sm);
    font-weight: 600;
  }
</style>
