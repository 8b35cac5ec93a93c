<script lang="ts">
  import { copy } from '$lib/copy';
  import { t } from '$lib/i18n';
  import { Button, toast } from '$lib/ui';

  /** Without an address, it copies the page's own. */
  let { address, label }: { address?: string; label?: string } = $props();

  function copyLink() {
    toast(copy(address ?? location.href) ? t('scorer.copied') : t('scorer.not_copied'));
  }
</script>

<Button icon="copy" onclick={copyLink}>{label ?? t('scorer.copy')}</Button>
