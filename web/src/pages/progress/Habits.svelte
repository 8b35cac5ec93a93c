<script lang="ts">
  import type { HabitReport } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Rows, { type Row } from '$lib/progress/Rows.svelte';
  import { wordHabit } from '$lib/progress/words';
  import { Panel } from '$lib/ui';

  let { report }: { report: { game: string; hands: number; habits: HabitReport[] } } = $props();

  function row(found: HabitReport): Row {
    const { habit, change } = found;
    const tone = change === 'falling' ? 'jade' : undefined;
    return {
      href: `/lessons/${report.game}/${habit}`,
      name: t(`habits.${habit}.name`),
      about: wordHabit(found),
      tag: change ? { text: t(`progress.habits.${change}`), tone } : undefined,
    };
  }
</script>

{#if report.hands}
  <Panel title={t('progress.habits.title')}>
    <p class="soft">
      {t(report.habits.length ? 'progress.habits.about' : 'progress.habits.none', {
        hands: report.hands,
      })}
    </p>
    {#if report.habits.length}<Rows rows={report.habits.map(row)} />{/if}
  </Panel>
{/if}
