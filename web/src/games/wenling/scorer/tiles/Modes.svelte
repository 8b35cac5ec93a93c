<!-- What the next tap on a tile adds. -->
<script lang="ts" generics="Mode extends string">
  import { t } from '$lib/i18n';
  import { Choice } from '$lib/ui';

  let { modes, value = $bindable() }: { modes: readonly Mode[]; value: Mode } = $props();

  const options = $derived(
    modes.map((mode) => ({ value: mode, label: t(`scorer.modes.${mode}`) })),
  );
</script>

<div><Choice label={t('scorer.mode')} hideLabel {options} bind:value /></div>

<style>
  div {
    font-size: min(var(--text-md), 18px);
    font-weight: 600;
  }

  div:lang(en) {
    font-size: 14px;
  }

  div :global(.options label) {
    flex-basis: 0;
    min-width: 0;
  }

  div :global(.options label span) {
    padding: 0;
  }
</style>
