<!-- What the hand is worth so far. It shows what fits, and a tap opens the whole account. -->
<script lang="ts">
  import type { DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Icon } from '$lib/ui';
  import Expandable from '$table/Expandable.svelte';
  import Card from '../pieces/Card.svelte';
  import { cardName, times } from '../pieces/names';
  import Row from '../study/Row.svelte';

  interface Props {
    view: DoudizhuView;
    stake: number;
    /** Who got the marked card. */
    holder: string;
    kitty: readonly string[] | null;
    /** Leave the multipliers to the tap. */
    brief: boolean;
  }

  let { view, stake, holder, kitty, brief }: Props = $props();

  const unbid = $derived(view.landlord === null && !view.seats.some(({ bid }) => bid));
  const lines = $derived(
    (view.bill?.lines ?? view.multipliers).map((line) => ({
      factor: line.factor,
      value: unbid && line.factor === 'bid' ? '–' : times(line),
    })),
  );
  const unit = $derived((view.bill ?? view).unit * stake);
  const marked = $derived(
    t('doudizhu_table.marked_for', { card: cardName(view.marked.card), name: holder }),
  );
</script>

<div class="stakes" role="group" aria-label={t('doudizhu_table.stakes')}>
  <Expandable title={t('doudizhu_table.stakes')}>
    <span class="card" role="img" aria-label={marked}><Card card={view.marked.card} slim /></span>
    <p class="unit"><span>{t('doudizhu_table.unit')}</span><b>{unit}</b></p>
    {#if !brief}
      <ul>
        {#if stake !== 1}<li>{t('doudizhu_table.stake')} <b>{stake}</b></li>{/if}
        {#each lines as { factor, value } (factor)}
          <li>{t(`doudizhu_table.brief.${factor}`)} <b>{value}</b></li>
        {/each}
      </ul>
    {/if}
    <Icon name="down" size="14px" />

    {#snippet details()}
      <div class="flow">
        <dl>
          <dt>{t('doudizhu_table.stake')}</dt>
          <dd>{stake}</dd>
          {#each lines as { factor, value } (factor)}
            <dt>{t(`doudizhu_table.factors.${factor}`)}</dt>
            <dd>{value}</dd>
          {/each}
          <dt><b>{t('doudizhu_table.bill.unit')}</b></dt>
          <dd>{unit}</dd>
        </dl>
        <p><bdi>{marked}</bdi></p>
        {#if kitty}<div class="cluster">{t('doudizhu_table.kitty')}<Row cards={kitty} /></div>{/if}
      </div>
    {/snippet}
  </Expandable>
</div>

<style>
  .stakes {
    position: relative;
    display: flex;
    gap: 6px;
    align-items: center;
    max-width: 100%;
    min-height: var(--tap);
    padding: 0 5px 0 7px;
    border-radius: var(--radius);
    background: var(--jade-950);
    box-shadow: inset 0 0 0 1px var(--plate-line);
    color: var(--on-felt-soft);
    font-size: var(--chip-text);
  }

  .card {
    font-size: 50px;
  }

  .unit {
    display: grid;
    flex: none;
    text-align: center;
    white-space: nowrap;
  }

  .stakes b {
    color: var(--on-felt);
  }

  .unit b {
    font-size: 1.25em;
    line-height: 1;
  }

  ul {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    margin: 3px 0;
    padding: 0 0 0 8px;
    overflow: hidden;
    border-left: 1px solid var(--plate-line);
  }

  li {
    display: inline-block;
    margin-right: 0.6em;
    white-space: nowrap;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-1) var(--space-3);
  }

  dd {
    font-weight: 700;
    text-align: right;
  }

  bdi {
    overflow-wrap: anywhere;
  }
</style>
