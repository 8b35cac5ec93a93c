<!-- The tables of hu and tai. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { EARNINGS, SET_HU } from './outline';
</script>

<h3>{t('wenling_rules.earnings.sets')}</h3>
<table>
  <thead>
    <tr>
      <td></td>
      <th scope="col">{t('wenling_rules.earnings.simple')}</th>
      <th scope="col">{t('wenling_rules.earnings.major')}</th>
    </tr>
  </thead>
  <tbody>
    {#each Object.entries(SET_HU) as [shape, hu] (shape)}
      <tr>
        <th scope="row">{t(`wenling.shapes.${shape}`)}</th>
        <td>{t('wenling.hu', { hu })}</td>
        <td>{t('wenling.hu', { hu: 2 * hu })}</td>
      </tr>
    {/each}
  </tbody>
</table>

{#each Object.entries(EARNINGS) as [group, earnings] (group)}
  <h3>{t(`wenling_rules.earnings.${group}`)}</h3>
  <table>
    <tbody>
      {#each Object.entries(earnings) as [name, { hu, tai }] (name)}
        <tr>
          <th scope="row">{t(`wenling_rules.earnings.for.${name}`)}</th>
          {#if hu || tai}
            <td>{hu ? t('wenling.hu', { hu }) : t('wenling.tai', { tai: tai ?? 0 })}</td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
{/each}

<style>
  h3 {
    margin-top: var(--space-2);
    font-size: var(--text-md);
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  tr {
    border-bottom: 1px solid var(--paper-line);
  }

  th,
  td {
    padding: 6px var(--space-2);
  }

  tbody tr:nth-child(odd) {
    background: var(--paper-light);
  }

  tbody th {
    font-weight: 400;
    text-align: left;
  }

  thead th {
    color: var(--ink-soft);
    font-size: var(--text-sm);
    text-align: right;
  }

  td {
    color: var(--jade-700);
    font-weight: 700;
    text-align: right;
    white-space: nowrap;
  }
</style>
