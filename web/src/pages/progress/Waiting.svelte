<script lang="ts">
  import { t } from '$lib/i18n';

  let { report }: { report: { waiting: number; paused: boolean } } = $props();
</script>

{#if report.waiting}
  <p role="status">
    {t(report.paused ? 'progress.paused' : 'progress.waiting', { count: report.waiting })}
  </p>
{/if}
