<!-- A line for the family chat. It is shown too, for a browser that will not copy it. -->
<script lang="ts">
  import { copy } from '$lib/copy';
  import { t } from '$lib/i18n';
  import { Button, toast } from '$lib/ui';

  let { line }: { line: string } = $props();

  const copyLine = () => toast(copy(line) ? t('room.invite.copied') : t('room.invite.not_copied'));
</script>

<p>{line}</p>
<Button size="large" variant="jade" icon="copy" wide onclick={copyLine}>{t('circle.copy')}</Button>

<style>
  p {
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-light);
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
