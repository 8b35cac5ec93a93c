<script lang="ts">
  import JoinByCode from '$lib/hall/JoinByCode.svelte';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import Section from './Section.svelte';

  let joining = $state(false);
</script>

<Section title={t('home.friends.title')}>
  <p class="soft">{t('home.friends.text')}</p>
  <div class="cluster">
    <Button size="large" icon="plus" href="/new">{t('room.title')}</Button>
    <Button size="large" icon="keypad" onclick={() => (joining = true)}>
      {t('home.join.title')}
    </Button>
  </div>
</Section>

{#if joining}<JoinByCode onclose={() => (joining = false)} />{/if}

<style>
  .cluster {
    margin-top: var(--space-1);
  }

  .cluster > :global(*) {
    flex: 1 1 auto;
    padding: 0 var(--space-3);
  }
</style>
