<!-- One hand's bill, and for an editor the ways to correct it, undo it or put it back. -->
<script lang="ts">
  import { toastFailure } from '$lib/api';
  import type { Pad, PadHand } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Dialog } from '$lib/ui';
  import HandBill from './HandBill.svelte';
  import { ordinal } from './lookup';
  import type { OpenPad } from './pad.svelte';

  interface Props {
    open: OpenPad;
    pad: Pad;
    hand: PadHand;
    onclose: () => void;
  }

  let { open, pad, hand, onclose }: Props = $props();

  const { number, revision, facts, terms, undone } = $derived(hand);
  const title = $derived(
    undone ? t('pad.undone') : t('pad.hand', { number: ordinal(pad, number) }),
  );

  const finish = (change: Promise<void>) => change.then(onclose, toastFailure);
  const restore = () => finish(open.saveHand(number, { revision, facts, seating: terms.seating }));
</script>

{#snippet changes()}
  {#if undone}
    <Button icon="undo" wide onclick={restore}>{t('pad.restore')}</Button>
  {:else}
    <Button icon="trash" onclick={() => finish(open.undoHand(hand))}>{t('pad.undo')}</Button>
    <Button variant="jade" icon="edit" href="/pad/{pad.key}/{number}">{t('pad.correct')}</Button>
  {/if}
{/snippet}

<Dialog {title} size="medium" {onclose} footer={pad.editable ? changes : undefined}>
  <HandBill {pad} {hand} />
</Dialog>
