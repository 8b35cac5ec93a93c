import type { HabitReport } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { roughly } from '$lib/replay/coaching.svelte';

export const danName = (dan: number) => t('progress.dan', { dan: Math.round(dan) });

export const wordHabit = ({ times, chances, cost }: HabitReport) =>
  t('progress.habits.tally', { times, chances, points: roughly(cost) });
