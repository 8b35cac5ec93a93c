<script lang="ts">
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { inHall } from '$lib/root';
  import { Button, IconButton } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';
  import scene from '../home/scene.svg';
  import Settings from '../home/Settings.svelte';

  interface Props {
    name: string;
    here: number;
    members: number;
    /** Told in place of the counts, so that no button moves when a newcomer asks. */
    pending: number;
  }

  let { name, here, members, pending }: Props = $props();

  let settings = $state(false);
</script>

<header>
  <nav>
    <Button size="small" variant="quiet" icon="tea" href="/hall">{t('circle.hall')}</Button>
    <a href={inHall('/account')} title={t('account.title')}>
      <span class="face"><Avatar name={session.me.nickname} face={session.me.face} /></span>
      <span class="name">{session.me.nickname}</span>
    </a>
    <IconButton icon="settings" label={t('settings.title')} onclick={() => (settings = true)} />
  </nav>
  <div class="words">
    <h1 class={{ long: name.length > 8 }}>{name}</h1>
    {#if pending}
      <p role="status"><b>{t('circle.asking', { pending })}</b></p>
    {:else}
      <p class="soft">{t('circle.count', { here, members })}</p>
    {/if}
  </div>
  <img src={scene} alt="" />
</header>

{#if settings}<Settings onclose={() => (settings = false)} />{/if}

<style>
  header {
    --height: clamp(64px, 13vh, 120px);
    display: grid;
    grid-template: 'nav nav' auto 'words scene' auto / minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    padding: var(--space-2) 0 var(--space-3);
  }

  nav {
    grid-area: nav;
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  nav > :global(.button) {
    flex: none;
  }

  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-width: 0;
    height: var(--tap);
    margin-left: auto;
    padding-inline: var(--space-2);
    text-decoration: none;
  }

  .face {
    flex: none;
    width: 32px;
    height: 32px;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .words {
    padding-left: var(--space-1);
  }

  h1 {
    font: 700 clamp(1.6rem, 7.5vw, 2.5rem) / 1.2 var(--serif);
    overflow-wrap: anywhere;
  }

  .long {
    font-size: clamp(1.25rem, 5.5vw, 2.25rem);
  }

  img {
    height: var(--height);
  }

  @media (max-height: 480px) {
    header {
      grid-template: 'words nav' auto / minmax(0, 1fr) auto;
    }

    h1 {
      font-size: var(--text-xl);
    }

    img {
      display: none;
    }
  }
</style>
