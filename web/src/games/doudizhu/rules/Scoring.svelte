<!-- What multiplies the bid, from the hall's own table of factors. -->
<script lang="ts">
  import type { RulesProps } from '$games/board';
  import { api, ask } from '$lib/api';
  import type { ScoringFactor } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import ValueTable from '$lib/rules/ValueTable.svelte';
  import { Awaited } from '$lib/ui';

  let { rules }: RulesProps = $props();

  /** The bid, and what adds or forgives, are told in the section's points. */
  const multiplies = ({ name, times, enabled }: ScoringFactor) =>
    enabled && (times || (name === 'baodao_collect' && !rules.baodao_bonus));

  const rowOf = ({ name, times, over }: ScoringFactor) => ({
    name: t(`doudizhu_rules.factors.${name}`),
    values: [`×${times ?? t('doudizhu_rules.sets')}${over > 1 ? `/${over}` : ''}`],
  });
</script>

<Awaited promise={ask(api.POST('/api/doudizhu/factors', { body: rules }))}>
  {#snippet children(factors)}<ValueTable rows={factors.filter(multiplies).map(rowOf)} />{/snippet}
</Awaited>
