<!-- Finished hands, scored by the hall itself, so that they cannot drift from the rules. -->
<script lang="ts">
  import type { DoudizhuHandFacts } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Awaited } from '$lib/ui';
  import BillLines from '../bill/BillLines.svelte';
  import { score } from '../scorer/draft';
  import examples from './examples.json';

  const names = $derived(Array(4).fill(t('doudizhu_rules.the_landlord')));
</script>

{#each Object.entries(examples) as [name, facts] (name)}
  <div class="example">
    <p>{t(`doudizhu_rules.examples.${name}`)}</p>
    <Awaited promise={score(facts as DoudizhuHandFacts, {})}>
      {#snippet children(bill)}<BillLines {bill} stake={1} {names} />{/snippet}
    </Awaited>
  </div>
{/each}

<style>
  .example {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
  }

  .example p {
    flex: 1 1 14rem;
  }
</style>
