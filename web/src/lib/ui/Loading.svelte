<!-- It fades in late, so that a short wait shows nothing at all. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Empty from './Empty.svelte';
</script>

<div role="status"><Empty text={t('common.loading')} /></div>

<style>
  div {
    animation: appear 300ms 400ms backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
