<!-- A rule of thumb, a position with a wrong and a right choice, and the reader's own examples. -->
<script lang="ts">
  import type { Lessons } from '$games/lessons';
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import Mistakes from '$lib/progress/Mistakes.svelte';
  import { wordHabit } from '$lib/progress/words';
  import { Button, Icon, Page, Panel } from '$lib/ui';

  let { game, habit, part }: { game: string; habit: string; part: Lessons } = $props();

  const lesson = $derived(part.lessons[habit]);
  const own = $derived(
    ask(api.GET('/api/me/progress/{game}', { params: { path: { game } } })).then(
      ({ habits }) => habits.find((each) => each.habit === habit),
      () => undefined, // the lesson is whole without them
    ),
  );
</script>

<Page title={t(`habits.${habit}.name`)}>
  <Panel>
    <p class="rule">{t(`habits.${habit}.rule`)}</p>
    <p>{t(`habits.${habit}.scene`)}</p>
    <dl>
      <dt class="soft">{t('progress.lessons.held')}</dt>
      <dd><part.Pieces pieces={lesson.held} /></dd>
      {#if lesson.offered}
        <dt class="soft">{t('progress.lessons.offered')}</dt>
        <dd><part.Pieces pieces={lesson.offered} /></dd>
      {/if}
    </dl>
    <div class="side-by-side">
      {#each ['wrong', 'right'] as const as choice (choice)}
        {const pieces = $derived(part.piecesOf(lesson[choice]))}
        <section class={choice}>
          <h2>
            <Icon name={choice === 'right' ? 'check' : 'close'} />
            {t(`progress.lessons.${choice}`)}
          </h2>
          {#if pieces}<part.Pieces {pieces} />{/if}
          <p>{t(`habits.${habit}.${choice}`)}</p>
        </section>
      {/each}
    </div>
    <Button variant="primary" size="large" href="/puzzles/next/{game}?habit={habit}">
      {t('progress.lessons.practise')}
    </Button>
  </Panel>
  {#await own then found}
    {#if found}
      <Panel title={t('progress.lessons.own.title')}>
        <p class="soft">{wordHabit(found)}</p>
        <Mistakes mistakes={found.examples} />
      </Panel>
    {/if}
  {/await}
</Page>

<style>
  .rule {
    font-size: var(--text-lg);
    font-weight: 600;
    line-height: 1.45;
  }

  dl,
  section {
    display: grid;
    gap: var(--space-2);
    align-content: start;
  }

  dt {
    font-size: var(--text-sm);
  }

  .side-by-side {
    align-items: stretch;
  }

  section {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--jade-100);
  }

  h2 {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    color: var(--jade-700);
    font-size: var(--text-md);
  }

  .wrong {
    background: var(--cinnabar-pale);
  }

  .wrong h2 {
    color: var(--cinnabar-dark);
  }
</style>
