<script lang="ts">
  import type { Fact } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Icon } from '$lib/ui';

  let { reasons }: { reasons: Pick<Fact, 'code' | 'arguments'>[] } = $props();
</script>

<ul>
  <!-- Each code is under `review.facts`, and saying so loads those words with this file. -->
  {#each reasons as reason (reason.code)}
    <li><Icon name="hint" />{t(reason.code, reason.arguments)}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    padding: 0;
  }

  li {
    display: flex;
    gap: var(--space-2);
    line-height: 1.4;
  }

  li > :global(svg) {
    color: var(--jade-600);
  }
</style>
