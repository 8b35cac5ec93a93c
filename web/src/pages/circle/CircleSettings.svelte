<script lang="ts">
  import { t } from '$lib/i18n';
  import { Awaited, Page, Panel } from '$lib/ui';
  import SettingsForm, { fetchCircle } from './SettingsForm.svelte';

  let { id }: { id: string } = $props();
</script>

<Page title={t('circle.settings.title')}>
  <Awaited promise={fetchCircle(id)}>
    {#snippet children(circle)}<Panel><SettingsForm {circle} /></Panel>{/snippet}
  </Awaited>
</Page>
