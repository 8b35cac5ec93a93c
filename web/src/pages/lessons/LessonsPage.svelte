<!-- One of a game's lessons, or the list of them. -->
<script lang="ts">
  import { GAMES, loadPart } from '$games/spec';
  import { t } from '$lib/i18n';
  import Rows from '$lib/progress/Rows.svelte';
  import { Awaited, Page, Panel } from '$lib/ui';
  import Missing from '../missing/Missing.svelte';
  import Lesson from './Lesson.svelte';

  let { game, habit }: { game: string; habit?: string } = $props();

  const row = (code: string) => ({
    href: `/lessons/${game}/${code}`,
    name: t(`habits.${code}.name`),
  });
</script>

{#if GAMES.includes(game)}
  <Awaited promise={loadPart(game, 'lessons')}>
    {#snippet children(part)}
      {const codes = $derived(Object.keys(part.lessons))}
      {#if !habit}
        <Page title={t('progress.lessons.title')}>
          <Panel title={t(`common.games.${game}`)}><Rows rows={codes.map(row)} /></Panel>
        </Page>
      {:else if codes.includes(habit)}
        {#key habit}<Lesson {game} {habit} {part} />{/key}
      {:else}
        <Missing />
      {/if}
    {/snippet}
  </Awaited>
{:else}
  <Missing />
{/if}
