<script lang="ts">
  import { t } from '$lib/i18n';
  import { Choice } from '$lib/ui';
  import { wordLevel } from './players';
  import { session } from './session.svelte';

  let { game, value = $bindable() }: { game: string; value: string } = $props();

  const options = $derived(
    session.game(game).levels.map((value) => ({ value, label: wordLevel(value) })),
  );
</script>

<Choice label={t('room.level')} {options} bind:value />
