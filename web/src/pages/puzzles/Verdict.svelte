<!-- How the answer went, what each answer is worth and why, and where to go from here. -->
<script lang="ts">
  import type { Study } from '$games/study';
  import { api, ask } from '$lib/api';
  import type { PuzzleResult } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Options from '$lib/replay/Options.svelte';
  import { navigate } from '$lib/router.svelte';
  import { Button, Dialog } from '$lib/ui';
  import type { Solving } from './solving.svelte';

  let { solving, result, study }: { solving: Solving; result: PuzzleResult; study: Study } =
    $props();

  const { id, game, kind, seat } = $derived(solving.puzzle);
  const { grade, candidates, played, solution, habit, hand, due } = $derived(result);
  const view = $derived(solving.judgedView);
  const best = $derived(study.wordAction(view, candidates[0].action));

  function explain(action: string[]) {
    const params = { path: { id }, query: { action } };
    return ask(api.GET('/api/puzzles/{id}/explanation', { params }));
  }

  const next = () => navigate(`/puzzles/next/${game}${location.search}`, { replace: true });
</script>

<Dialog
  title={t(`puzzles.grades.${grade}`)}
  size="medium"
  onclose={() => (solving.telling = false)}
>
  <div class="flow">
    <p>
      {t(`puzzles.verdicts.${kind === 'endgame' ? 'exact' : 'estimated'}.${grade}`, { best })}
      {#if due}{t('puzzles.comes_back', { time: new Date(1000 * due) })}{/if}
    </p>
    <!-- An endgame's reasons are under `puzzles.facts`, and saying so loads those words. -->
    <Options {study} {view} {candidates} picked={played} first={2} {explain} />
    {#if habit || hand}
      <div class="cluster">
        {#if habit}
          <Button size="small" icon="book" href="/lessons/{game}/{habit}">
            {t('puzzles.to_lesson')}
          </Button>
        {/if}
        {#if hand}
          <Button size="small" icon="replay" href="/review/{hand}?seat={seat}">
            {t('puzzles.to_review')}
          </Button>
        {/if}
      </div>
    {/if}
  </div>
  {#snippet footer()}
    {#if solution.length && grade === 'wrong'}
      <Button onclick={() => solving.showSolution()}>{t('puzzles.show_solution')}</Button>
    {/if}
    <Button variant="primary" onclick={next}>{t('puzzles.next')}</Button>
  {/snippet}
</Dialog>
