<!-- The frame of every page but the table: a way back, the title, and a column on the felt. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/i18n';
  import { goBack } from '$lib/router.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    /** Where the back button leads, if not to the page before. */
    back?: string;
    wide?: boolean;
    /** Shown beside the title. */
    actions?: Snippet;
    children: Snippet;
  }

  let { title, back, wide, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · {t('common.name')}</title></svelte:head>

<div class={['page', { wide }]}>
  <header>
    <IconButton icon="back" label={t('common.back')} href={back} onclick={back ? null : goBack} />
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
    {@render actions?.()}
  </header>
  <main class="flow">{@render children()}</main>
</div>

<style>
  .page {
    max-width: 46rem;
    margin: 0 auto;
    padding: var(--page-padding);
  }

  .wide {
    max-width: 68rem;
  }

  header {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-height: clamp(52px, 10vh, 84px);
  }

  h1 {
    flex: 1;
    min-width: 0;
    font: 700 var(--text-xl) / 1.2 var(--font-display);
  }

  h1:lang(en) {
    font-size: min(var(--text-xl), 5.4vw);
  }
</style>
