<!-- Takes up the draft that was left, or begins one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { loadPart } from '$games/spec';
  import type { Pad, PadHand } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Awaited, Button } from '$lib/ui';
  import { dropDraft, findDraft, isEntered } from './drafts';
  import { beginDraft } from './form.svelte';
  import HandEditor from './HandEditor.svelte';
  import type { OpenPad } from './pad.svelte';

  interface Props {
    open: OpenPad;
    pad: Pad;
    hand?: PadHand;
    /** The version of the pad from which the reader came to enter a hand. */
    known: number;
    onrestart: () => void;
  }

  let { open, pad, hand, known, onrestart }: Props = $props();

  const slot = untrack(() => hand?.number ?? 'new');
  const left = untrack(() => findDraft(pad.key, slot));
  const entered = untrack(() => !hand && isEntered(pad));
  const beginning = untrack(async () => {
    const scorer = await loadPart(pad.terms.game, 'scorer');
    return { scorer, first: left ?? (await beginDraft(scorer, pad, known, hand)) };
  });

  if (entered) untrack(() => navigate(`/pad/${pad.key}`, { replace: true }));

  function restart() {
    dropDraft(pad.key, slot);
    onrestart();
  }
</script>

{#if !entered}
  {#if left}
    <p class="cluster">
      <span>{t('pad.draft.kept')}</span>
      <Button size="small" onclick={restart}>{t('pad.draft.restart')}</Button>
    </p>
  {/if}
  <Awaited promise={beginning}>
    {#snippet children(begun)}<HandEditor {open} {pad} {hand} {...begun} />{/snippet}
  </Awaited>
{/if}

<style>
  p {
    justify-content: space-between;
    font-size: var(--text-sm);
  }
</style>
