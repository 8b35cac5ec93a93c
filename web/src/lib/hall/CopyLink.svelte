<script lang="ts">
  import { api, ask } from '$lib/api';
  import { copy } from '$lib/copy';
  import { t } from '$lib/i18n';
  import { currentPath, hallUrl } from '$lib/root';
  import { Button, toast } from '$lib/ui';

  interface Props {
    /** Without a path, it copies this page's. */
    path?: string;
    label?: string;
    /** What to say once a link that others can open is copied. */
    copied?: string;
    oncopy?: () => void;
  }

  let { path, label, copied, oncopy }: Props = $props();

  // Asked ahead, because a browser lets a page copy only during the tap itself.
  let origin = $state<string | null>(hallUrl());
  ask(api.GET('/api/origin')).then(
    (shared) => (origin = shared.origin),
    () => undefined,
  );

  function copyLink() {
    const link = (origin ?? hallUrl()) + (path ?? currentPath() + location.search);
    if (!copy(link)) toast(t('common.not_copied', { link }));
    else if (!origin) toast(t('common.copied_here'));
    else toast(copied ?? t('common.copied'));
    oncopy?.();
  }
</script>

<Button icon="copy" onclick={copyLink}>{label ?? t('common.copy')}</Button>
