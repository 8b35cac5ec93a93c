<script lang="ts">
  import { api } from '$lib/api';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { inHall } from '$lib/root';
  import { Icon } from '$lib/ui';

  const PAGES = [
    { name: 'history', icon: 'list' },
    { name: 'progress', icon: 'rise' },
    { name: 'puzzles', icon: 'hint' },
    { name: 'score', icon: 'abacus' },
    { name: 'pad', icon: 'edit' },
    { name: 'contests', icon: 'flag' },
  ] as const;
  const LEADERBOARD = { name: 'leaderboard', icon: 'trophy' } as const;

  let hasLeaders = $state(false);

  for (const { name: game } of session.hallIsOpen ? session.games : []) {
    api.GET('/api/leaderboard/{game}', { params: { path: { game } } }).then(
      ({ data }) => (hasLeaders ||= !!data?.length),
      () => {}, // the page is whole without this link
    );
  }
</script>

<nav>
  {#each hasLeaders ? [...PAGES, LEADERBOARD] : PAGES as { name, icon } (name)}
    <a href={inHall(`/${name}`)}>
      <span class="icon"><Icon name={icon} size="24px" /></span>
      <span>
        <b>{t(`home.shortcuts.${name}.name`)}</b>
        <small class="soft">{t(`home.shortcuts.${name}.about`)}</small>
      </span>
    </a>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) var(--space-1);
    border-radius: var(--radius);
    line-height: 1.3;
    text-decoration: none;
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
    border: 1px solid var(--line);
    border-radius: 50%;
    background: rgba(5, 28, 22, 0.35);
  }

  b {
    display: block;
    font-weight: 600;
  }

  @media (min-width: 760px) {
    nav {
      grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    }

    a {
      justify-content: center;
    }
  }

  @media (hover: hover) {
    a:hover {
      background: var(--plate);
    }
  }
</style>
