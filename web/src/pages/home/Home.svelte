<script lang="ts">
  import { api, ask } from '$lib/api';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Awaited } from '$lib/ui';
  import Friends from './Friends.svelte';
  import GameCard from './GameCard.svelte';
  import Lobby from './Lobby.svelte';
  import Header from './Header.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import YourTables from './YourTables.svelte';
</script>

<svelte:head><title>{t('common.name')} · {t('home.tagline')}</title></svelte:head>

<div class="home">
  <Header />
  <main class="flow">
    <!-- All waits for these, so that no button moves from under a finger. -->
    <Awaited promise={ask(api.GET('/api/me/tables', { params: { query: { finished: true } } }))}>
      {#snippet children(tables)}<YourTables {tables} />
        <div class="pair">
          {#each session.games as { name } (name)}<GameCard game={name} />{/each}
        </div>
        <div class="pair">
          <Friends />
          <Lobby />
        </div>
        <Shortcuts />{/snippet}
    </Awaited>
  </main>
</div>

<style>
  .home {
    max-width: 66rem;
    margin: 0 auto;
    padding: var(--page-padding);
  }

  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  @media (min-width: 640px) {
    .pair {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
