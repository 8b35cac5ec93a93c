<!-- The tables of hu and tai, from the hall's own table of scoring items. -->
<script lang="ts">
  import type { RulesProps } from '$games/board';
  import { api, ask } from '$lib/api';
  import type { ScoringItem } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import ValueTable from '$lib/rules/ValueTable.svelte';
  import { Awaited } from '$lib/ui';

  let { rules }: RulesProps = $props();

  const GROUPS = ['sets', 'anyone', 'winner', 'limit'];

  const groupOf = ({ major_hu, limit, earner }: ScoringItem) =>
    major_hu ? 'sets' : limit ? 'limit' : earner;

  function valuesOf({ hu, major_hu, tai, limit }: ScoringItem): string[] {
    if (major_hu) return [hu, major_hu].map((hu) => t('wenling.hu', { hu }));
    const earned = [hu && t('wenling.hu', { hu }), tai && t('wenling.tai', { tai })];
    return limit ? [] : [earned.filter(Boolean).join(' ')];
  }
</script>

<Awaited promise={ask(api.POST('/api/wenling/items', { body: rules }))}>
  {#snippet children(items)}
    {#each GROUPS as group (group)}
      <ValueTable
        title={t(`wenling_rules.groups.${group}`, { limit: String(rules.limit) })}
        columns={group === 'sets'
          ? [t('wenling_rules.groups.simple'), t('wenling_rules.groups.major')]
          : undefined}
        rows={items
          .filter((item) => item.enabled && groupOf(item) === group)
          .map((item) => ({ name: t(`wenling_rules.items.${item.name}`), values: valuesOf(item) }))}
      />
    {/each}
  {/snippet}
</Awaited>
