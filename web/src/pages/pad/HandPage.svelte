<!-- Entering a pad's next hand, or correcting an earlier one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { Empty, Page, Panel } from '$lib/ui';
  import HandEditor from './HandEditor.svelte';
  import Opening from './Opening.svelte';
  import { OpenPad, ordinal } from './pad.svelte';

  let { key, number }: { key: string; number: string } = $props();

  const open = new OpenPad(untrack(() => key));
  const pad = $derived(open.value);
  const title = $derived(
    pad ? t('pad.hand', { number: ordinal(pad, Number(number)) }) : t('pad.title'),
  );
</script>

<Page {title} back="/pad/{key}" wide={pad?.terms.game === 'wenling'}>
  {#if !pad}
    <Opening failure={open.failure} />
  {:else if pad.editable}
    <HandEditor {open} {pad} number={Number(number)} />
  {:else}
    <Panel><Empty text={t('pad.errors.read_only')} /></Panel>
  {/if}
</Page>
