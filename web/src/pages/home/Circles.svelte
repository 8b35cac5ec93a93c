<!-- The visitor's circles, and the way to found one. -->
<script lang="ts">
  import type { OwnCircle } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import Section from './Section.svelte';

  let { circles }: { circles: OwnCircle[] } = $props();
</script>

<Section title={t('circle.title')}>
  {#if !circles.length}<p class="soft">{t('circle.pitch')}</p>{/if}
  <div class="cluster">
    {#each circles as { id, name, role } (id)}
      <Button size="large" href="/c/{id}">
        {role === 'pending' ? t('circle.join.pending', { name }) : name}
      </Button>
    {/each}
    <Button
      size="large"
      variant={circles.length ? 'quiet' : 'secondary'}
      icon="plus"
      href="/new-circle"
    >
      {t('circle.new.title')}
    </Button>
  </div>
</Section>

<style>
  .cluster {
    margin-top: var(--space-1);
  }

  .cluster > :global(*) {
    flex: 1 1 auto;
    overflow-wrap: anywhere;
  }
</style>
