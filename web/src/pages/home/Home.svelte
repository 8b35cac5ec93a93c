<script lang="ts">
  import { api, ask } from '$lib/api';
  import { lastCircle } from '$lib/circles/circles';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { currentPath } from '$lib/root';
  import { navigate } from '$lib/router.svelte';
  import { Awaited, Loading } from '$lib/ui';
  import Circles from './Circles.svelte';
  import Friends from './Friends.svelte';
  import GameCard from './GameCard.svelte';
  import Lobby from './Lobby.svelte';
  import Header from './Header.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import YourTables from './YourTables.svelte';

  /** A member's home is their circle, and the hall itself is then at `/hall`. */
  async function arrive() {
    const [tables, circles] = await Promise.all([
      ask(api.GET('/api/me/tables', { params: { query: { finished: true } } })),
      ask(api.GET('/api/me/circles')),
    ]);
    const joined = circles.filter(({ role }) => role !== 'pending');
    const home = joined.find(({ id }) => id === lastCircle.value) ?? joined[0];
    const leaving = home && currentPath() === '/';
    if (leaving) navigate(`/c/${home.id}`, { replace: true });
    return { tables, circles, leaving };
  }
</script>

<svelte:head><title>{t('common.name')} · {t('home.tagline')}</title></svelte:head>

<div class="home">
  <Header />
  <main class="flow">
    <!-- All waits for these, so that no button moves from under a finger. -->
    <Awaited promise={arrive()}>
      {#snippet children({ tables, circles, leaving })}
        {#if leaving}<Loading />{:else}<YourTables {tables} />
          <Circles {circles} />
          <div class="pair">
            {#each session.games as { name } (name)}<GameCard game={name} />{/each}
          </div>
          <div class="pair">
            <Friends />
            <Lobby />
          </div>
          <Shortcuts />{/if}{/snippet}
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

    .pair > :global(:last-child:nth-child(odd)) {
      grid-column: 1 / -1;
    }
  }
</style>
