<script lang="ts">
  import { explainFailure } from '$lib/api';
  import { t } from '$lib/i18n';
  import { openFile } from '$lib/replay/files';
  import { navigate } from '$lib/router.svelte';
  import { Button, Empty, Page, Panel } from '$lib/ui';

  let picker: HTMLInputElement;
  let complaint = $state('');

  async function open() {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      navigate(`/replay/${await openFile(file)}`);
    } catch (failure) {
      complaint = t('replay.file.refused', { name: file.name, cause: explainFailure(failure) });
      picker.value = ''; // so that the same file, once mended, can be picked again
    }
  }
</script>

<Page title={t('replay.file.title')}>
  <Panel>
    <Empty text={t('replay.file.about')}>
      <input type="file" hidden bind:this={picker} onchange={open} />
      <Button variant="primary" onclick={() => picker.click()}>{t('replay.file.pick')}</Button>
    </Empty>
    {#if complaint}<p role="alert">{complaint}</p>{/if}
  </Panel>
</Page>

<style>
  p {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--cinnabar-pale);
    color: var(--cinnabar-dark);
    overflow-wrap: anywhere;
  }
</style>
