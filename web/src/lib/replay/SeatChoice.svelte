<script lang="ts">
  import { t } from '$lib/i18n';
  import { Choice } from '$lib/ui';
  import type { FinishedHand } from './hand';

  interface Props {
    hand: FinishedHand;
    value: number;
    hideLabel?: boolean;
  }

  let { hand, value = $bindable(), hideLabel }: Props = $props();

  const options = $derived(hand.players().map(({ name }, seat) => ({ value: seat, label: name })));
</script>

<div><Choice label={t('replay.viewpoint')} {hideLabel} {options} bind:value /></div>

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
