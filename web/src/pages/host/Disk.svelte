<script lang="ts">
  import { api, ask } from '$lib/api';
  import { i18n, t } from '$lib/i18n';
  import { Awaited, Tag } from '$lib/ui';
  import List from './List.svelte';

  const disk = ask(api.GET('/api/host/disk'));

  function wordSize(bytes: number): string {
    return bytes < 1e9
      ? `${(bytes / 1e6).toFixed(1)}\u00a0MB`
      : `${(bytes / 1e9).toFixed(1)}\u00a0GB`;
  }
</script>

<Awaited promise={disk}>
  {#snippet children({ database, free, backups, backup_folder, backup_failure, backups_elsewhere })}
    <p>
      {t('host.disk.used', { size: wordSize(database) })}
      {#if free !== null}{t('host.disk.free', { size: wordSize(free) })}{/if}
    </p>
    {#if backup_failure}
      {const why = $derived(backup_failure[i18n.language === 'en' ? 'english' : 'chinese'])}
      <p role="alert"><b>{t('host.disk.failed', { why })}</b></p>
    {/if}
    <p class="soft">{t('host.disk.folder', { folder: backup_folder })}</p>
    <List
      load={async () => [...backups]}
      empty={backups_elsewhere ? t('host.disk.elsewhere') : t('host.disk.none')}
    >
      {#snippet about({ file, kind, made_at, size })}
        <p>
          <b>{t('history.when', { time: new Date(made_at * 1000) })}</b>
          <Tag>{t(`host.disk.kinds.${kind}`)}</Tag>
        </p>
        <small class="soft">{file} · {wordSize(size)}</small>
      {/snippet}
    </List>
  {/snippet}
</Awaited>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
