<!-- The visitor's circles, and the way to found one. -->
<script lang="ts">
  import type { OwnCircle } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import Section from './Section.svelte';

  let { circles }: { circles: OwnCircle[] } = $props();
</script>

{#if circles.length}
  <Section title={t('circle.title')}>
    <div class="cluster">
      {#each circles as { id, name, role } (id)}
        <Button size="large" href="/c/{id}">
          {role === 'pending' ? t('circle.join.pending', { name }) : name}
        </Button>
      {/each}
      <Button size="large" variant="quiet" icon="plus" href="/new-circle">
        {t('circle.new.title')}
      </Button>
    </div>
  </Section>
{:else}
  <!-- One row, so that the games still show beneath it on a small phone. -->
  <div class="pitch">
    <p class="soft">{t('circle.pitch')}</p>
    <Button icon="plus" href="/new-circle">{t('circle.new.title')}</Button>
  </div>
{/if}

<style>
  .pitch {
    display: grid;
    grid-template-columns: minmax(0, max-content) max-content;
    gap: var(--space-3);
    align-items: center;
  }

  p {
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  .cluster {
    margin-top: var(--space-1);
  }

  .cluster > :global(*) {
    flex: 1 1 auto;
    overflow-wrap: anywhere;
  }
</style>
