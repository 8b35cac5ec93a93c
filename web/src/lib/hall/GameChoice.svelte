<script lang="ts">
  import { t } from '$lib/i18n';
  import { Choice } from '$lib/ui';
  import { session } from './session.svelte';

  let { value = $bindable() }: { value: string } = $props();

  const options = $derived(
    session.games.map(({ name }) => ({ value: name, label: t(`common.games.${name}`) })),
  );
</script>

<Choice label={t('room.game')} hideLabel {options} bind:value />
