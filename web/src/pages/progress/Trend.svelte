<!-- The grade of each run of hands, with its likely range, over a line for each bot. -->
<script lang="ts">
  import type { Progress } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { danName } from '$lib/progress/words';
  import { Panel } from '$lib/ui';
  import { share } from './scale';

  let { progress }: { progress: Progress } = $props();

  const { trend, levels, change } = $derived(progress);
  const hands = $derived(trend.reduce((sum, { grade }) => sum + grade.hands, 0));
  const dans = $derived(trend.map(({ grade }) => danName(grade.dan)).join(t('common.comma')));

  const line = (which: 'dan' | 'lowest' | 'highest') =>
    trend.map(({ grade }, place) => [
      (100 * place) / (trend.length - 1),
      100 - share(grade[which]),
    ]);
  const day = (place: number) =>
    t('progress.trend.day', { time: new Date(trend[place].finished_at * 1000) });
</script>

<Panel title={t('progress.trend.title')}>
  {#if change}<p>{t(`progress.trend.${change}`, { hands })}</p>{/if}
  <div class="chart" role="img" aria-label={t('progress.trend.chart', { dans })}>
    <div class="levels soft">
      {#each levels as { level, dan } (level)}
        <span style:bottom="{share(dan)}%">{t(`common.levels.${level}`)}</span>
      {/each}
    </div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <polygon points={[...line('highest'), ...line('lowest').reverse()].join(' ')} />
      {#each levels as { dan } (dan)}<path d="M0 {100 - share(dan)}h100" />{/each}
      <polyline points={line('dan').join(' ')} />
    </svg>
    <div class="days soft"><span>{day(0)}</span><span>{day(trend.length - 1)}</span></div>
  </div>
</Panel>

<style>
  .chart {
    display: grid;
    grid-template-columns: 4em minmax(0, 1fr);
    gap: var(--space-1) 0;
    padding-top: var(--space-2);
    font-size: var(--text-xs);
  }

  .levels {
    position: relative;
  }

  .levels span {
    position: absolute;
    transform: translateY(50%);
  }

  svg {
    width: 100%;
    height: 10rem;
    overflow: visible;
    border-bottom: 1px solid var(--line);
  }

  svg * {
    vector-effect: non-scaling-stroke;
  }

  polygon {
    fill: var(--jade-300);
    opacity: 0.55;
  }

  path {
    stroke: var(--ink-soft);
    stroke-dasharray: 2 5;
  }

  polyline {
    fill: none;
    stroke: var(--jade-700);
    stroke-width: 3;
    stroke-linejoin: round;
    stroke-linecap: round;
  }

  .days {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }
</style>
