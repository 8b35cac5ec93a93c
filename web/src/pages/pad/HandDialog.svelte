<!-- One hand's bill, and for an editor the ways to correct it, undo it or put it back. -->
<script lang="ts">
  import Bill from '$games/doudizhu/Bill.svelte';
  import Statement from '$games/wenling/bill/Statement.svelte';
  import { toastFailure } from '$lib/api';
  import type { Pad, PadHand } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Awaited, Button, Dialog } from '$lib/ui';
  import { doudizhuBill, wenlingBill } from './bills';
  import { ordinal, type OpenPad } from './pad.svelte';

  interface Props {
    open: OpenPad;
    pad: Pad;
    hand: PadHand;
    onclose: () => void;
  }

  let { open, pad, hand, onclose }: Props = $props();

  const { number, revision, facts, stake, undone } = $derived(hand);
  const { names } = $derived(pad.terms);
  const title = $derived(
    undone ? t('pad.undone') : t('pad.hand', { number: ordinal(pad, number) }),
  );

  const finish = (change: Promise<void>) => change.then(onclose, toastFailure);
</script>

{#snippet changes()}
  {#if undone}
    <Button icon="undo" wide onclick={() => finish(open.saveHand(number, { revision, facts }))}>
      {t('pad.restore')}
    </Button>
  {:else}
    <Button icon="trash" onclick={() => finish(open.undoHand(hand))}>{t('pad.undo')}</Button>
    <Button variant="jade" icon="edit" href="/pad/{pad.key}/{number}">{t('pad.correct')}</Button>
  {/if}
{/snippet}

<Dialog {title} size="medium" {onclose} footer={pad.editable ? changes : undefined}>
  {#if 'seats' in facts}
    <Awaited promise={wenlingBill(facts, pad)}>
      {#snippet children(bill)}<Statement {bill} {names} {stake} />{/snippet}
    </Awaited>
  {:else if 'result' in facts}
    <Awaited promise={doudizhuBill(facts, pad)}>
      {#snippet children(bill)}
        <Bill view={{ bill }} players={names.map((name) => ({ name }))} {stake} />
      {/snippet}
    </Awaited>
  {:else}
    <p>{t('wenling.bill.drawn')}</p>
  {/if}
</Dialog>
