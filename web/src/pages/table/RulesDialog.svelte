<script lang="ts">
  import { loadPart } from '$games/spec';
  import type { Options } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Awaited, Dialog } from '$lib/ui';

  let { options, onclose }: { options: Options; onclose: () => void } = $props();

  const { game } = $derived(options);
  const defaults = $derived(session.game(game).rules.map((rule) => [rule.name, rule.default]));
</script>

<Dialog title={t('rules.title', { game: t(`common.games.${game}`) })} size="large" {onclose}>
  <Awaited promise={loadPart(game, 'Rules')}>
    {#snippet children(Rules)}
      <Rules rules={{ ...Object.fromEntries(defaults), ...options.rules }} />
    {/snippet}
  </Awaited>
</Dialog>
