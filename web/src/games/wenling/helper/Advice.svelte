<script lang="ts">
  import Tile from '../pieces/Tile.svelte';
  import type { WaitAid, WenlingAnalysis, WinValue } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { ScoreTable, Tag } from '$lib/ui';

  interface Props {
    analysis: WenlingAnalysis;
    wilds: readonly string[];
    limit: number;
  }

  let { analysis, wilds, limit }: Props = $props();

  const {
    shanten,
    whole,
    discards = [],
    waits = [],
    wins = [],
    useful_kinds = [],
  } = $derived(analysis);
  const [best] = $derived(discards);
  const nearest = $derived(discards.filter((discard) => discard.shanten === best.shanten));
</script>

{#snippet kinds(tiles: readonly string[])}
  <div class="kinds">
    {#each tiles as tile (tile)}<Tile {tile} wild={wilds.includes(tile)} />{/each}
  </div>
{/snippet}

{#snippet values(rows: readonly (WaitAid | WinValue)[])}
  <ScoreTable>
    <thead>
      <tr>
        {#if shanten < 0}
          <th scope="col">{t('scorer.helper.last')}</th>
        {:else}
          <th scope="col">{t('scorer.helper.wait')}</th>
          <th scope="col">{t('scorer.helper.left')}</th>
        {/if}
        {#if whole}
          <th scope="col">{t('scorer.helper.claimed')}</th>
          <th scope="col">{t('scorer.helper.drawn')}</th>
        {/if}
      </tr>
    </thead>
    <tbody>
      {#each rows as { tile, claimed, drawn, ...rest } (tile)}
        <tr>
          <th scope="row"><Tile {tile} wild={wilds.includes(tile)} /></th>
          {#if 'unseen' in rest}<td>{rest.unseen}</td>{/if}
          {#if whole}
            <td><b>{claimed ?? '–'}</b></td>
            <td><b>{drawn}</b></td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </ScoreTable>
{/snippet}

<section>
  <h2 aria-live="polite">
    {#if analysis.tuitu}
      {t('scorer.helper.tuitu', { total: limit })}
    {:else if shanten < 0}
      {t('scorer.helper.complete')}
    {:else}
      {t('scorer.helper.steps', { steps: shanten })}
    {/if}
  </h2>
  {#if waits.length}
    {@render values(waits)}
  {:else if wins.length && whole}
    {@render values(wins)}
  {:else if useful_kinds.length}
    <p>{t('scorer.helper.useful', { count: analysis.useful ?? 0 })}</p>
    {@render kinds(useful_kinds)}
  {:else if shanten >= 0}
    {#each nearest as discard (discard.tile)}
      <div class="discard">
        <p>
          <b>{t('scorer.helper.discard')}</b>
          <Tile tile={discard.tile} />
          <span>{t('scorer.helper.useful', { count: discard.useful })}</span>
          {#if discard.useful === best.useful}<Tag tone="jade">{t('scorer.helper.best')}</Tag>{/if}
        </p>
        {#if discard.waits.length}
          {@render values(discard.waits)}
        {:else}
          {@render kinds(discard.useful_kinds)}
        {/if}
      </div>
    {/each}
  {/if}
  {#if !whole && !analysis.tuitu}<small class="soft">{t('scorer.helper.short')}</small>{/if}
</section>

<style>
  section {
    --tile: 1.75rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  h2 {
    font-size: var(--text-xl);
    text-align: center;
  }

  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) 3px;
    padding-bottom: var(--space-2);
  }

  .discard {
    padding: var(--space-3) var(--space-3) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-light);
  }

  .discard p {
    --tile: 2.25rem;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    margin-bottom: var(--space-4);
  }

  .discard p > span:not([role]) {
    flex: 1;
    line-height: 1.25;
  }

  small {
    font-size: var(--text-sm);
    text-align: center;
  }
</style>
