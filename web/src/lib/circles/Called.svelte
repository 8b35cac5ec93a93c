<!-- 三缺一, as it reaches a member on any page. -->
<script lang="ts">
  import type { CircleCall } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Button from '$lib/ui/Button.svelte';
  import IconButton from '$lib/ui/IconButton.svelte';
  import { lastCircle, sitDown } from './circles';

  const SHOWN_MS = 60_000;

  let { call, onclose }: { call: CircleCall; onclose: () => void } = $props();

  $effect(() => {
    const timer = call && setTimeout(onclose, SHOWN_MS);
    return () => clearTimeout(timer);
  });

  function answer() {
    lastCircle.value = call.circle;
    void sitDown(call.circle, call.game, call.table);
  }
</script>

<p>
  <b>{t('circle.call.from', { name: call.caller, missing: call.missing })}</b>
  <small class="soft">{call.circle_name} · {t(`common.games.${call.game}`)}</small>
</p>
<Button size="small" variant="jade" onclick={answer}>{t('circle.call.come')}</Button>
<IconButton icon="close" label={t('table.call.later')} onclick={onclose} />

<style>
  p {
    display: grid;
    min-width: 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  p ~ :global(*) {
    flex: none;
  }
</style>
