<!-- What the hand is worth so far, and why. -->
<script lang="ts">
  import type { DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Card from '../pieces/Card.svelte';
  import { cardName, times } from '../pieces/names';

  interface Props {
    view: DoudizhuView;
    stake: number;
    /** Who got the marked card. */
    holder: string;
  }

  let { view, stake, holder }: Props = $props();

  const lines = $derived(view.bill?.lines ?? view.multipliers);
  const unbid = $derived(view.landlord === null && !view.seats.some(({ bid }) => bid));
  const unit = $derived((view.bill ?? view).unit * stake);
</script>

<div class="stakes" role="group" aria-label={t('doudizhu_table.stakes')}>
  <div
    class="marked"
    role="img"
    aria-label={t('doudizhu_table.marked_for', { card: cardName(view.marked.card), name: holder })}
  >
    <span class="card"><Card card={view.marked.card} slim /></span>
    <span class="pair"><small>{t('doudizhu_table.marked')}</small><bdi>{holder}</bdi></span>
  </div>
  <p class="pair unit"><small>{t('doudizhu_table.unit')}</small><b>{unit}</b></p>
  <ul>
    {#if stake !== 1}<li>{t('doudizhu_table.stake')} <b>{stake}</b></li>{/if}
    {#each lines as line (line.factor)}
      <li>
        {t(`doudizhu_table.brief.${line.factor}`)}
        <b>{unbid && line.factor === 'bid' ? '–' : times(line)}</b>
      </li>
    {/each}
  </ul>
</div>

<style>
  .stakes {
    display: flex;
    gap: 0.6em;
    align-items: center;
    max-width: 100%;
    padding: 0.3em 0.7em 0.3em 0.5em;
    border-radius: var(--radius);
    background: var(--plate);
    box-shadow: inset 0 0 0 1px var(--plate-line);
    font-size: var(--chip-text);
  }

  .marked {
    display: flex;
    gap: 0.45em;
    align-items: center;
  }

  .card {
    font-size: 3.7em;
  }

  .pair {
    display: grid;
    flex: none;
    white-space: nowrap;
  }

  small,
  li {
    color: var(--on-felt-soft);
    font-size: 1em;
  }

  bdi {
    max-width: 4.2em;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .unit {
    padding: 0 0.6em;
    border: solid var(--plate-line);
    border-width: 0 1px;
    text-align: center;
  }

  .unit b {
    font-size: 1.4em;
    line-height: 1;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    padding: 0;
    list-style: none;
    white-space: nowrap;
  }

  b {
    color: var(--on-felt);
  }
</style>
