<!-- The ranks, with each round and tie-break where there is room, or else on a tap. -->
<script lang="ts">
  import type { ContestStanding } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { ScoreTable } from '$lib/ui';
  import type { Feed } from '../feed.svelte';
  import { wordPoints, wordScore } from '../wording';

  /** How wide a figure's column is, and how many of those the rank, name and total take. */
  const [COLUMN_PX, FIXED_COLUMNS] = [84, 3];

  let { feed, whole }: { feed: Feed; whole?: boolean } = $props();

  const { format, entrants } = $derived(feed.contest);
  const hasFinal = $derived(feed.lines.some(({ final }) => final !== null));
  const left = $derived(
    entrants.flatMap((each) => (each.status === 'withdrawn' ? each.number : [])),
  );

  function details({ rounds, tie_breaks }: ContestStanding): [string, string][] {
    const ties = format.tie_breaks.map((name, at): [string, string] => [
      t(`contest.tie_breaks.${name}`),
      name === 'firsts'
        ? String(tie_breaks[at])
        : wordScore(name === 'points' ? { ...format, scoring: name } : format, tie_breaks[at]),
    ]);
    const scores = rounds.map((score, at): [string, string] => [
      t('contest.round', { number: at + 1 }),
      wordScore(format, score),
    ]);
    return [...scores, ...ties];
  }

  const headings = $derived(feed.lines.length ? details(feed.lines[0]).map(([name]) => name) : []);
  let width = $state(0);
  const roomy = $derived(whole || width > COLUMN_PX * (FIXED_COLUMNS + headings.length));
  let opened = $state(0);
</script>

<div class={{ final: hasFinal }} bind:clientWidth={width}>
  <ScoreTable>
    <thead>
      <tr>
        <th class="narrow">{t('contest.standings.rank')}</th>
        <th style:width={roomy ? '22%' : '38%'}>{t('contest.standings.name')}</th>
        {#if hasFinal}<th>{t('contest.final')}</th>{/if}
        <th>{t('contest.standings.total')}</th>
        {#each roomy ? headings : [] as heading (heading)}<th>{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each feed.lines as line (line.entrant)}
        {const { entrant } = $derived(line)}
        <tr class={{ own: entrant === feed.you.entrant }}>
          <td>{line.rank}</td>
          <th scope="row">
            {#if roomy}
              <bdi>{feed.nameOf(entrant)}</bdi>
            {:else}
              <button
                aria-expanded={opened === entrant}
                onclick={() => (opened = opened === entrant ? 0 : entrant)}
              >
                <bdi>{feed.nameOf(entrant)}</bdi>
              </button>
            {/if}
            {#if left.includes(entrant)}<small class="soft">
                {t('contest.statuses.withdrawn')}
              </small>{/if}
          </th>
          {#if hasFinal}<td>{line.final === null ? '' : wordPoints(line.final)}</td>{/if}
          <td><b>{wordScore(format, line.total)}</b></td>
          {#each roomy ? details(line) : [] as [name, value] (name)}<td>{value}</td>{/each}
        </tr>
        {#if !roomy && opened === entrant}
          <tr>
            <td colspan={hasFinal ? 4 : 3}>
              <p class="cluster soft">
                {#each details(line) as [name, value] (name)}<span>
                    {name} <b>{value}</b>
                  </span>{/each}
              </p>
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </ScoreTable>
</div>

<style>
  .own {
    background: var(--jade-100);
  }

  /* Two figures share what a phone leaves beside the name. */
  .final td {
    font-size: min(1em, 4.6vw);
  }

  button {
    width: 100%;
    min-height: var(--tap);
    margin: calc(-1 * var(--space-2)) 0;
    text-decoration: underline dotted var(--text-soft);
    text-underline-offset: 4px;
  }

  small {
    display: block;
    font-size: var(--text-xs);
    font-weight: 400;
  }

  button + small {
    margin-top: var(--space-2);
  }
</style>
