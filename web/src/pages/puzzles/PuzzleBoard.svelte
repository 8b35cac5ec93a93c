<!-- A puzzle on its game's own board, under the question. It is answered as at a table. -->
<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import type { BoardProps } from '$games/board';
  import type { Study } from '$games/study';
  import type { PuzzleState } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { goBack } from '$lib/router.svelte';
  import { CornerBar, FullScreen, IconButton } from '$lib/ui';
  import { Solving } from './solving.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    puzzle: PuzzleState;
    Board: Component<BoardProps>;
    study: Study;
  }

  let { puzzle, Board, study }: Props = $props();

  const solving = new Solving(untrack(() => puzzle));
  const { kind, seat, result } = $derived(solving.puzzle);
  const players = $derived(
    [0, 1, 2, 3].map((each) => ({
      name: each === seat ? session.me.nickname : t(`common.bots.${each}`),
      face: each === seat ? session.me.face : null,
      total: 0,
      bot: null,
      away: false,
      autopilot: false,
    })),
  );
  const name = $derived(t(`puzzles.kinds.${kind}`));
  const prompt = $derived.by(() => {
    if (result)
      return t(solving.playing ? 'puzzles.playing_out' : `puzzles.grades.${result.grade}`);
    return t(solving.puzzle.changes.length ? 'puzzles.go_on' : `puzzles.questions.${kind}`);
  });
</script>

<svelte:head><title>{name} · {t('common.name')}</title></svelte:head>

<FullScreen>
  <p class="paper" role="status">{prompt}</p>
  <CornerBar>
    {#snippet start()}
      <IconButton icon="back" label={t('common.back')} onclick={goBack} />
    {/snippet}
    <h1>{name}</h1>
    {#snippet end()}
      {#if result}
        <IconButton icon="hint" label={t('puzzles.why')} onclick={() => (solving.telling = true)} />
      {/if}
    {/snippet}
  </CornerBar>
  <main>
    <!-- A board that has sent its move shows it as made, so it starts afresh for the verdict. -->
    {#key !!result && solving.views.length === 1}
      <Board
        view={solving.view}
        bottom={seat}
        {players}
        stake={1}
        clock={null}
        revealed={solving.views.length > 1 ? solving.views : null}
        controls={result ? null : solving}
      />
    {/key}
  </main>
</FullScreen>
{#if result && solving.telling}<Verdict {solving} {result} {study} />{/if}

<style>
  /* As high as in large text, so that the board does not shrink with it. */
  p {
    flex: none;
    min-height: 28px;
    padding: 3px var(--space-1);
    border-radius: 0;
    font-size: min(var(--text-md), 5vw, 18px);
    font-weight: 600;
    line-height: 22px;
    text-align: center;
  }

  h1 {
    font-size: var(--text-sm);
    white-space: nowrap;
  }
</style>
