<script lang="ts">
  import type { Say } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Dialog } from '$lib/ui';
  import type { Table } from '../table.svelte';

  const PHRASES: Say['phrase'][] = [
    'hello',
    'hurry',
    'wait',
    'well_played',
    'lucky',
    'thanks',
    'sorry',
    'one_more',
    'goodbye',
  ];

  let { table, onclose }: { table: Table; onclose: () => void } = $props();

  function say(phrase: Say['phrase']) {
    table.send({ type: 'say', phrase });
    onclose();
  }
</script>

<Dialog title={t('table.say')} size="medium" {onclose}>
  <div>
    {#each PHRASES as phrase (phrase)}
      <Button onclick={() => say(phrase)}>{t(`table.phrases.${phrase}`)}</Button>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9rem, 45%), 1fr));
    gap: var(--space-3) var(--space-2);
  }

  div > :global(.button) {
    padding: var(--space-1);
  }
</style>
