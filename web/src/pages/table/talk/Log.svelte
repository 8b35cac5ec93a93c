<!-- What has been said since this page opened, the latest at the bottom. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import type { Talk } from './talk.svelte';
  import Words from './Words.svelte';

  let { talk }: { talk: Talk } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section tabindex="0" aria-label={t('talk.heard')}>
  {#if !talk.lines.length}<p class="soft">{t('talk.silence')}</p>{/if}
  <ul>
    {#each talk.lines as line (line)}
      <li>
        <bdi class="soft">{line.name}</bdi>
        {#if line.frame.type === 'spoke'}
          <Button
            size="small"
            variant={talk.playing === line ? 'jade' : 'secondary'}
            aria-label={t('talk.play', { seconds: Math.ceil(line.frame.seconds) })}
            aria-pressed={talk.playing === line}
            onclick={() => talk.toggle(line)}
          >
            <Words frame={line.frame} />
          </Button>
        {:else}
          <span><Words frame={line.frame} /></span>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  /* Reversed, it starts at its end. It never grows, so no button moves under a finger. */
  section {
    display: flex;
    flex-direction: column-reverse;
    height: clamp(52px, 14vh, 9rem);
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--paper-dark);
  }

  p {
    margin: auto;
  }

  ul {
    padding: 0;
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: 2px 0;
    overflow-wrap: anywhere;
  }

  bdi {
    flex: none;
    max-width: 35%;
    overflow: hidden;
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
