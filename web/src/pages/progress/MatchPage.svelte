<!-- How the reader played in a whole match, which any of its hands names. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import type { MatchHand } from '$lib/api/schema';
  import { signed, t } from '$lib/i18n';
  import Followed from '$lib/progress/Followed.svelte';
  import Mistakes from '$lib/progress/Mistakes.svelte';
  import Rows from '$lib/progress/Rows.svelte';
  import { roughly } from '$lib/replay/coaching.svelte';
  import { Button, Page, Panel } from '$lib/ui';
  import Grade from './Grade.svelte';
  import Habits from './Habits.svelte';
  import Waiting from './Waiting.svelte';

  let { hand }: { hand: string } = $props();

  const load = () =>
    ask(api.GET('/api/me/matches/{id}/review', { params: { path: { id: hand } } }));

  const row = ({ id, seat, points, decisions, loss, mistakes }: MatchHand, place: number) => ({
    href: `/review/${id}?seat=${seat}`,
    name: t('progress.match.hand', { number: place + 1, points: signed(points) }),
    about: decisions
      ? t('progress.match.figures', { decisions, mistakes, points: roughly(loss) })
      : t('progress.match.uncounted'),
  });
</script>

<Page title={t('progress.match.title')}>
  {#key hand}
    <Followed {load}>
      {#snippet children(match)}
        {const { grade, levels, loss, hands, fewest_hands, costliest } = $derived(match)}
        <Panel title={t(`common.games.${match.game}`)}>
          {#if grade}
            <Grade {grade} {levels} />
          {:else if loss !== null}
            <p>
              {t('progress.match.short', { hands, points: roughly(loss), fewest: fewest_hands })}
            </p>
          {:else if !match.waiting}
            <p>{t('progress.match.nothing')}</p>
          {/if}
          <Waiting report={match} />
        </Panel>
        {#if costliest.length}
          <Panel title={t('progress.match.costliest.title')}>
            <Mistakes mistakes={costliest} named />
          </Panel>
        {/if}
        <Habits report={match} />
        <Panel title={t('progress.match.hands.title')}><Rows rows={match.played.map(row)} /></Panel>
        <Button size="large" icon="rise" href="/progress?game={match.game}">
          {t('progress.title')}
        </Button>
      {/snippet}
    </Followed>
  {/key}
</Page>
