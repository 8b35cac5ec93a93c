<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomFrame } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { IconButton } from '$lib/ui';
  import VoiceDialog from '$lib/voices/VoiceDialog.svelte';
  import NextFrame from '$table/NextFrame.svelte';
  import type { Table } from '../table.svelte';
  import TalkDialog from './TalkDialog.svelte';

  let { table, place }: { table: Table; place: RoomFrame } = $props();

  const { talk } = $derived(table);
  let recording = $state(false);

  // Others' clips wait, or they would be in the recording.
  $effect(() => {
    if (!recording) return;
    untrack(() => talk.keepQuiet(true));
    return () => talk.keepQuiet(false);
  });

  function record() {
    show(false);
    recording = true;
  }

  function show(shown: boolean) {
    talk.open = shown;
    talk.unread = false;
  }
</script>

<IconButton
  icon={talk.unread ? 'unread' : 'chat'}
  label={t(talk.unread ? 'talk.unread' : 'table.say')}
  style={talk.unread ? 'background: var(--cinnabar); color: #fff' : undefined}
  aria-haspopup="dialog"
  aria-expanded={talk.open}
  onclick={() => show(true)}
/>
{#if talk.open}
  <NextFrame>
    <TalkDialog {table} {place} onrecord={record} onclose={() => show(false)} />
  </NextFrame>
{:else if recording}
  <VoiceDialog game={place.room.options.game} onclose={() => (recording = false)} />
{/if}
