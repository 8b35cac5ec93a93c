<!-- A page that prints as black on white, without its frame. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import { Button, Page, Panel } from '$lib/ui';

  let { id, title, children }: { id: string; title: string; children: Snippet } = $props();
</script>

<Page {title} back="/contest/{id}" wide>
  {#snippet actions()}
    <Button variant="primary" onclick={() => print()}>{t('contest.print')}</Button>
  {/snippet}
  <Panel>{@render children()}</Panel>
</Page>

<style>
  @media print {
    :global(html),
    :global(body.felt),
    :global(section.paper) {
      padding: 0;
      background: none;
      box-shadow: none;
    }

    /* A grid does not grow for the heading that a table repeats on each sheet. */
    :global(.page),
    :global(.page > *),
    :global(section.paper) {
      display: block !important;
    }

    :global(.page > header) {
      display: none !important;
    }
  }
</style>
