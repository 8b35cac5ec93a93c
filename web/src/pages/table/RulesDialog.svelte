<script lang="ts">
  import { loadPart } from '$games/spec';
  import type { Options } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { complete } from '$lib/rules/settings';
  import { Awaited, Dialog } from '$lib/ui';

  let { options, onclose }: { options: Options; onclose: () => void } = $props();

  const { game } = $derived(options);
</script>

<Dialog title={t('rules.title', { game: t(`common.games.${game}`) })} size="large" {onclose}>
  <Awaited promise={loadPart(game, 'Rules')}>
    {#snippet children(Rules)}
      <Rules rules={complete(game, options.rules)} />
    {/snippet}
  </Awaited>
</Dialog>
