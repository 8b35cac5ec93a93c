<script lang="ts">
  import { t } from '$lib/i18n';
  import { SPEEDS, type Speed } from '$lib/preferences.svelte';
  import { Choice } from '$lib/ui';

  let { value = $bindable() }: { value: Speed } = $props();

  const options = $derived(
    SPEEDS.map((value) => ({ value, label: t(`settings.speeds.${value}`) })),
  );
</script>

<Choice label={t('settings.speed')} {options} bind:value />
