<script lang="ts">
  import { api, ask, inTime } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Awaited, Dialog } from '$lib/ui';

  /** `game` is the one whose calls come first. */
  let { game, onclose }: { game?: string; onclose: () => void } = $props();

  const loading = Promise.all([
    inTime(import('./Recorder.svelte')),
    ask(api.GET('/api/me/voice')),
    ask(api.GET('/api/me/phrases')),
  ]);
</script>

<Dialog title={t('voice.title')} size="medium" {onclose}>
  <Awaited promise={loading}>
    {#snippet children([{ default: Recorder }, own, phrases])}
      <Recorder {game} {own} {phrases} />
    {/snippet}
  </Awaited>
</Dialog>
