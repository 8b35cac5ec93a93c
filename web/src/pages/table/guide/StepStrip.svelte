<!-- Says what to do now and why, above the board, and rings what is to be tapped. -->
<script lang="ts">
  import type { AnyView } from '$games/board';
  import type { Guide, Step } from '$games/guide';
  import { t } from '$lib/i18n';
  import { pointAt } from './pointing';

  interface Props {
    guide: Guide;
    view: AnyView;
    aids: unknown;
    names: string[];
  }

  let { guide, view, aids, names }: Props = $props();

  const step = $derived(aids ? guide.step(view, aids, names) : null);

  // The expert's aids come after their view. The last words stay till then, but point at nothing.
  let latest: Step | null = null;
  const text = $derived.by(() => {
    latest = step ?? latest;
    return view.scores ? t('guide.over') : latest?.text;
  });

  $effect(() => (step ? pointAt(step) : undefined));
</script>

<p class="paper" role="status" aria-label={t('guide.label')}>{text}</p>

<style>
  /* As high as the longest step in large text, so that the board neither moves nor shrinks. */
  p {
    display: grid;
    flex: none;
    place-items: center;
    min-height: calc(var(--lines) * var(--leading) + 6px);
    padding: 3px var(--space-2);
    border-radius: 0;
    box-shadow: var(--shadow);
    font-size: var(--text-md);
    font-weight: 600;
    line-height: var(--leading);
    text-align: center;
    --lines: 2;
    --leading: 23px;
  }

  @media (max-width: 640px) {
    p {
      --lines: 3;
    }
  }

  @media (max-width: 380px), (max-height: 480px) {
    p {
      --leading: 18px;
      font-size: min(var(--text-sm), 15px);
    }
  }

  :global(button[data-pointed='button']) {
    outline: 4px solid var(--gold);
    outline-offset: 2px;
  }

  /* Inside, as a piece's neighbours cover its edges. */
  :global(button[data-pointed='piece'][aria-pressed='false']::after) {
    content: '';
    position: absolute;
    inset: 0;
    border: 3px solid var(--cinnabar);
    border-radius: 6px;
    pointer-events: none;
  }
</style>
