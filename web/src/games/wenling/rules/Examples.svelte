<!-- Two finished tables, scored by the hall itself, so that they cannot drift from the rules. -->
<script lang="ts">
  import { api, ask, explainFailure } from '$lib/api';
  import type { WenlingTable } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import ItemisedBill from '../bill/ItemisedBill.svelte';
  import examples from './examples.json';
</script>

{#each Object.entries(examples) as [name, table] (name)}
  <p>{t(`wenling_rules.examples.${name}`)}</p>
  <div>
    {#await ask(api.POST('/api/wenling/score', { body: table as WenlingTable }))}
      {t('common.loading')}
    {:then bill}
      <ItemisedBill
        {bill}
        names={bill.seats.map(({ wind }) => t(`wenling_rules.examples.seats.${wind}`))}
      />
    {:catch failure}
      {explainFailure(failure)}
    {/await}
  </div>
{/each}

<style>
  div {
    padding: var(--space-3);
    border: 1px solid var(--paper-line);
    border-radius: var(--radius);
    background: var(--paper-light);
  }
</style>
