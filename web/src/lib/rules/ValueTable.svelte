<!-- What things are worth, on a rules page. -->
<script lang="ts">
  interface Props {
    title?: string;
    columns?: string[];
    rows: { name: string; values: string[] }[];
  }

  let { title, columns, rows }: Props = $props();
</script>

{#if title}<h3>{title}</h3>{/if}
<table>
  {#if columns}
    <thead>
      <tr>
        <td></td>
        {#each columns as column (column)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
  {/if}
  <tbody>
    {#each rows as { name, values } (name)}
      <tr>
        <th scope="row">{name}</th>
        {#each values as value, column (column)}<td>{value}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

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
