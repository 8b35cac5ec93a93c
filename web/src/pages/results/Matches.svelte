<!-- A period's matches, and the pads that count in it. -->
<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import type { CircleMatch, CircleResults } from '$lib/api/schema';
  import MatchScores from '$lib/hall/MatchScores.svelte';
  import Paged, { type PageQuery } from '$lib/hall/Paged.svelte';
  import { t } from '$lib/i18n';
  import { Button, Confirm, Panel, Tag } from '$lib/ui';
  import { wordName } from './wording';

  interface Props {
    circle: string;
    query: { period: CircleResults['period']; day: string };
    manages: boolean;
    onchange: () => void;
  }

  let { circle, query, manages, onchange }: Props = $props();

  let detaching = $state<string | null>();

  function load(page: PageQuery) {
    const params = { path: { circle_id: circle }, query: { ...query, ...page } };
    return ask(api.GET('/api/circles/{circle_id}/results/matches', { params }));
  }

  function detach(key: string) {
    const params = { path: { circle_id: circle, key } };
    ask(api.DELETE('/api/circles/{circle_id}/pads/{key}', { params })).then(onchange, toastFailure);
  }

  const scoresOf = ({ lines }: CircleMatch) =>
    lines.map((line) => ({ name: wordName(line), points: line.points, marked: line.big_winner }));
</script>

<Panel title={t('results.matches')}>
  <Paged {load} limit={20} older={t('results.older')}>
    {#snippet children(match)}
      <li data-match>
        <small class="cluster soft">
          <span>{t('history.when', { time: new Date(match.finished_at * 1000) })}</span>
          <span>{t(`common.games.${match.game}`)}</span>
          <span>{t('results.hands', { count: match.hands })}</span>
          {#if match.pad}<Tag>{t('results.pad.tag')}</Tag>{/if}
        </small>
        <MatchScores scores={scoresOf(match)} />
        {#if match.pad}
          <div class="cluster">
            <Button size="small" href="/pad/{match.pad}">{t('results.pad.open')}</Button>
            {#if manages}
              <Button size="small" onclick={() => (detaching = match.pad)}>
                {t('results.pad.detach')}
              </Button>
            {/if}
          </div>
        {/if}
      </li>
    {/snippet}
  </Paged>
</Panel>

{#if detaching}
  {const key = $derived(detaching)}
  <Confirm
    title={t('results.pad.detach')}
    text={t('results.pad.detach_text')}
    onconfirm={() => detach(key)}
    onclose={() => (detaching = null)}
  />
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-3) 0;
    border-top: 1px solid var(--line);
  }
</style>
