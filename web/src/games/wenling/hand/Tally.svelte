<!-- The player's hu and tai so far. -->
<script lang="ts">
  import type { WenlingAids } from '$lib/api/schema';
  import { t } from '$lib/i18n';

  let { aids }: { aids: WenlingAids | null } = $props();
</script>

<p title={t('wenling.advice.so_far', { total: aids?.total ?? 0 })}>
  <span>{t('wenling.hu', { hu: aids?.hu ?? 0 })}</span>
  <span>{t('wenling.tai', { tai: aids?.tai ?? 0 })}</span>
</p>

<style>
  p {
    display: grid;
    flex: none;
    padding: 0 0.5em;
    border-right: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: right;
    white-space: nowrap;
  }
</style>
