<!-- Entering a pad's next hand, or correcting an earlier one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameSpec } from '$games/spec';
  import { t } from '$lib/i18n';
  import { Empty, IconButton, Page, Panel } from '$lib/ui';
  import { readAddress } from '$lib/scorer/address.svelte';
  import { wholeNumber } from '$lib/scorer/fields';
  import { findDraft } from './drafts';
  import EditTerms from './EditTerms.svelte';
  import HandDrafting from './HandDrafting.svelte';
  import { ordinal, standing } from './lookup';
  import Opening from './Opening.svelte';
  import { OpenPad } from './pad.svelte';

  /** The number is `new` for the next hand. */
  let { key, number }: { key: string; number: string } = $props();

  const open = new OpenPad(untrack(() => key));
  const pad = $derived(open.value);
  const hand = $derived(pad?.hands[Number(number) - 1]);
  // Hands that came after the reader last looked may be the very one that they are entering.
  let seen = $state(
    untrack(() => findDraft(key, 'new')?.known) ?? wholeNumber(readAddress().known, Infinity),
  );
  let attempt = $state(0);
  let editing = $state(false);

  $effect.pre(() => {
    if (pad) seen ??= pad.version;
  });

  const known = $derived(seen ?? pad?.version ?? 0);
  const title = $derived.by(() => {
    if (!pad) return t('pad.title');
    const next = standing(pad).filter(({ since }) => since <= known).length + 1;
    return t('pad.hand', { number: hand ? ordinal(pad, hand.number) : next });
  });

  function restart() {
    seen = pad?.version ?? null;
    attempt++;
  }
</script>

<Page {title} back="/pad/{key}" wide={pad && gameSpec(pad.terms.game).wideEntry}>
  {#snippet actions()}
    {#if pad?.editable && !pad.contest && !hand}
      <IconButton icon="settings" label={t('pad.terms')} onclick={() => (editing = true)} />
    {/if}
  {/snippet}
  {#if !pad}
    <Opening failure={open.failure} />
  {:else if pad.contest?.closed}
    <Panel><Empty text={t('pad.errors.round_over')} /></Panel>
  {:else if !pad.editable}
    <Panel><Empty text={t('pad.errors.read_only')} /></Panel>
  {:else if !hand && number !== 'new'}
    <Panel><Empty text={t('pad.errors.no_such_hand', { number })} /></Panel>
  {:else}
    {#key attempt}<HandDrafting {open} {pad} {hand} {known} onrestart={restart} />{/key}
    {#if editing}<EditTerms {open} {pad} onclose={() => (editing = false)} />{/if}
  {/if}
</Page>
