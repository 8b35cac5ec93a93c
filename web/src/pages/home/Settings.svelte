<script lang="ts">
  import Preferences from '$lib/hall/Preferences.svelte';
  import SpeedChoice from '$lib/hall/SpeedChoice.svelte';
  import { t } from '$lib/i18n';
  import { installation } from '$lib/install.svelte';
  import { preferences } from '$lib/preferences.svelte';
  import { Button, Dialog } from '$lib/ui';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t('settings.title')} {onclose}>
  <div class="flow">
    <Preferences />
    <SpeedChoice bind:value={preferences.speed.value} />
    {#if installation.offered}
      <Button icon="download" onclick={installation.start}>{t('settings.install')}</Button>
    {/if}
  </div>
</Dialog>
