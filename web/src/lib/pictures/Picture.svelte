<!-- A plain image, which needs no clipboard or share sheet: WeChat and plain HTTP have neither. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { Dialog } from '$lib/ui';

  let { src, alt, onclose }: { src: string; alt: string; onclose: () => void } = $props();
</script>

<Dialog title={t('results.picture.title')} {onclose}>
  <p>{t('results.picture.how')}</p>
  <img {src} {alt} />
</Dialog>

<style>
  img {
    display: block;
    width: 100%;
    margin-top: var(--space-2);
    border-radius: var(--radius);
  }
</style>
