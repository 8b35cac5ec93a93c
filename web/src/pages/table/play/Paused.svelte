<script lang="ts">
  import { t } from '$lib/i18n';
  import { Button, Dialog, Empty } from '$lib/ui';
  import type { Table } from '../table.svelte';

  let { table, seated }: { table: Table; seated: boolean } = $props();
</script>

<Dialog title={t('table.paused.title')}>
  <Empty text={t('table.paused.text')} />
  {#snippet footer()}
    <Button href="/">{t('common.home')}</Button>
    {#if seated}
      <Button
        variant="primary"
        data-autofocus
        onclick={() => table.send({ type: 'pause', paused: false })}
      >
        {t('table.paused.resume')}
      </Button>
    {/if}
  {/snippet}
</Dialog>
