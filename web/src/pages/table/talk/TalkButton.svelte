<script lang="ts">
  import type { RoomFrame } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { IconButton } from '$lib/ui';
  import type { Table } from '../table.svelte';
  import TalkDialog from './TalkDialog.svelte';

  let { table, place }: { table: Table; place: RoomFrame } = $props();

  const { talk } = $derived(table);

  function show(shown: boolean) {
    talk.open = shown;
    talk.unread = false;
  }
</script>

<IconButton
  icon={talk.unread ? 'unread' : 'chat'}
  label={t(talk.unread ? 'talk.unread' : 'table.say')}
  style={talk.unread ? 'background: var(--cinnabar); color: #fff' : undefined}
  onclick={() => show(true)}
/>
{#if talk.open}<TalkDialog {table} {place} onclose={() => show(false)} />{/if}
