<!-- A grade, and where it and its likely range lie among the bots. -->
<script lang="ts">
  import type { Grade, LevelMark } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { danName } from '$lib/progress/words';
  import { roughly } from '$lib/replay/coaching.svelte';
  import { share } from './scale';

  let { grade, levels }: { grade: Grade; levels: LevelMark[] } = $props();

  const [lowest, highest] = $derived([grade.lowest, grade.highest].map(danName));
</script>

<div class="summary">
  <b class="dan" data-dan>{danName(grade.dan)}</b>
  <p>
    {#if lowest !== highest}<b>{t('progress.range', { lowest, highest })}</b>{/if}
    <span class="soft">
      {t('progress.basis', { hands: grade.hands, points: roughly(grade.loss) })}
    </span>
  </p>
</div>
<div class="scale">
  <div class="track" aria-hidden="true">
    <span
      class="range"
      style:left="{share(grade.lowest)}%"
      style:right="{100 - share(grade.highest)}%"
    ></span>
    {#each levels as { dan } (dan)}<span class="tick" style:left="{share(dan)}%"></span>{/each}
    <span class="own" style:left="{share(grade.dan)}%"></span>
  </div>
  <ul aria-label={t('progress.bots')}>
    {#each levels as { level, dan } (level)}
      <li style:left="{share(dan)}%">
        {t(`common.levels.${level}`)}<small class="soft">{danName(dan)}</small>
      </li>
    {/each}
  </ul>
</div>

<style>
  .summary {
    display: flex;
    gap: var(--space-4);
    align-items: center;
  }

  .dan {
    flex: none;
    padding: 0.45em 0.4em;
    border-radius: var(--radius);
    outline: 2px solid var(--paper);
    outline-offset: -6px;
    background: var(--jade-700);
    color: var(--paper-light);
    font: 700 2rem / 1.1 var(--font-display);
  }

  .dan:lang(en) {
    font-size: 1.5rem;
  }

  p {
    display: grid;
    line-height: 1.4;
  }

  p span,
  ul {
    font-size: var(--text-sm);
  }

  .scale {
    padding: var(--space-2) 1.6rem 0 var(--space-2);
  }

  .track {
    position: relative;
    height: 12px;
    border-radius: var(--radius-pill);
    background: var(--paper-dark);
  }

  .track span {
    position: absolute;
    top: 0;
    bottom: 0;
  }

  .range {
    border-radius: var(--radius-pill);
    background: var(--jade-300);
  }

  .track .tick {
    bottom: -8px;
    border-left: 1px solid var(--ink-soft);
  }

  .track .own {
    top: -5px;
    width: 22px;
    height: 22px;
    margin-left: -11px;
    border: 3px solid var(--paper-light);
    border-radius: 50%;
    background: var(--jade-700);
    box-shadow: var(--shadow-piece);
  }

  ul {
    position: relative;
    height: 2.6em;
    margin-top: var(--space-3);
    padding: 0;
    line-height: 1.3;
  }

  li {
    position: absolute;
    display: grid;
    text-align: center;
    white-space: nowrap;
    transform: translateX(-50%);
  }

  small {
    font-size: var(--text-xs);
  }
</style>
