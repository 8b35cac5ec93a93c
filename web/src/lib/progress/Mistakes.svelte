<!-- Some of the reader's own mistakes, each of which opens in its hand's review. -->
<script lang="ts">
  import type { OwnMistake } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { roughly } from '$lib/replay/coaching.svelte';
  import Rows from './Rows.svelte';

  /** With `named`, each goes by its habit, and else by when it was made. */
  let { mistakes, named }: { mistakes: OwnMistake[]; named?: boolean } = $props();

  const rows = $derived(
    mistakes.map(({ hand_id, seat, number, habit, loss, finished_at }) => ({
      href: `/review/${hand_id}?seat=${seat}&move=${number}`,
      name:
        named && habit
          ? t(`habits.${habit}.name`)
          : t('history.when', { time: new Date(finished_at * 1000) }),
      about: t('progress.mistake', { number, points: roughly(loss) }),
    })),
  );
</script>

<Rows {rows} />
