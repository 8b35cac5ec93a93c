<script lang="ts">
  import { api, ask } from '$lib/api';
  import { copy } from '$lib/copy';
  import { t } from '$lib/i18n';
  import { Button, toast } from '$lib/ui';

  /** Without a path, it copies this page's. */
  let { path, label }: { path?: string; label?: string } = $props();

  // Asked ahead, because a browser lets a page copy only during the tap itself.
  let origin = $state<string | null>(location.origin);
  ask(api.GET('/api/origin')).then(
    (shared) => (origin = shared.origin),
    () => undefined,
  );

  function copyLink() {
    const link = (origin ?? location.origin) + (path ?? location.pathname + location.search);
    if (!copy(link)) toast(t('scorer.not_copied'));
    else toast(t(origin ? 'scorer.copied' : 'common.copied_here'));
  }
</script>

<Button icon="copy" onclick={copyLink}>{label ?? t('scorer.copy')}</Button>
