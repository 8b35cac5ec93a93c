<script lang="ts">
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { inHall } from '$lib/root';
  import { IconButton } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';
  import scene from './scene.svg';
  import Settings from './Settings.svelte';

  let settings = $state(false);
</script>

<header>
  <img src={scene} alt="" />
  <div class="words">
    <h1>{t('common.name')}</h1>
    <p class="soft">{t('home.tagline')}</p>
  </div>
  <div class="tools">
    <a href={inHall('/account')} title={t('account.title')}>
      <span class="face"><Avatar name={session.me.nickname} face={session.me.face} /></span><span>
        {session.me.nickname}
      </span>
    </a>
    <IconButton icon="settings" label={t('settings.title')} onclick={() => (settings = true)} />
  </div>
</header>

{#if settings}<Settings onclose={() => (settings = false)} />{/if}

<style>
  header {
    --height: clamp(112px, 26vh, 230px);
    display: grid;
    grid-template: 'words scene tools' var(--height) / 1fr auto 1fr;
    align-items: center;
    padding: var(--space-3) 0;
  }

  img {
    grid-area: scene;
    height: 100%;
  }

  .words {
    grid-area: words;
    padding-left: var(--space-2);
  }

  h1 {
    font: 400 calc(var(--height) * 0.4) / 1.15 var(--font-display);
    letter-spacing: 0.08em;
    white-space: nowrap;
  }

  h1:lang(en) {
    font-size: calc(var(--height) * 0.28);
    letter-spacing: 0;
  }

  .tools {
    grid-area: tools;
    display: flex;
    gap: var(--space-2);
    align-self: start;
    justify-content: flex-end;
    min-width: 0;
  }

  .tools > :global(*) {
    background: var(--plate);
    box-shadow: inset 0 0 0 1px var(--plate-line);
  }

  a {
    display: flex;
    gap: 6px;
    align-items: center;
    min-width: 0;
    max-width: 14rem;
    height: var(--tap);
    padding: 0 var(--space-4) 0 6px;
    border-radius: var(--radius-pill);
    text-decoration: none;
  }

  .face {
    flex: none;
    width: 32px;
    height: 32px;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media (max-height: 480px) {
    header {
      --height: 96px;
      padding: var(--space-2) 0;
    }
  }

  @media (max-width: 639px) {
    header {
      --height: min(27vw, 15vh);
      grid-template: 'tools tools' auto 'words scene' minmax(var(--height), auto) / 1fr auto;
    }

    img {
      align-self: end;
      height: var(--height);
    }

    .words {
      --height: min(32vw, 18vh);
    }

    p {
      font-size: var(--text-sm);
      line-height: 1.3;
    }

    .tools {
      justify-content: space-between;
    }
  }
</style>
