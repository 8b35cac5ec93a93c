<!-- Beside the player's plate: the card counter, the kitty, and the buttons that tidy the hand. -->
<script lang="ts">
  import type { UnseenRank } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import { behind } from '$table/behind.svelte';
  import Card from '../pieces/Card.svelte';
  import CardCounter from './CardCounter.svelte';
  import { options } from '../options';
  import type { Selection } from './selection.svelte';
  import { cardsName } from '../pieces/names';

  interface Props {
    unseen: readonly UnseenRank[] | undefined;
    kitty: readonly string[] | null;
    selection: Selection | null;
    /** Whether there is room for only one button. */
    cramped: boolean;
  }

  let { unseen, kitty, selection, cramped }: Props = $props();

  const raised = behind(() => selection?.held.length);
  const otherOrder = $derived(options.order.value === 'rank' ? 'count' : 'rank');
</script>

<div class="aids">
  {#if unseen && options.counter.value}<CardCounter {unseen} />{/if}
  {#if kitty}
    <div class="kitty" role="img" aria-label="{t('doudizhu_table.kitty')} {cardsName(kitty)}">
      <small>{t('doudizhu_table.kitty')}</small>
      <span>
        {#each kitty as card, index (index)}<Card {card} slim />{/each}
      </span>
    </div>
  {/if}
</div>
<div class="buttons">
  {#if selection && raised.current}
    <Button variant="quiet" size="small" onclick={() => selection.set([])}>
      {t('doudizhu_table.clear')}
    </Button>
  {/if}
  {#if selection && !(cramped && raised.current)}
    <Button
      variant="quiet"
      size="small"
      icon={cramped ? undefined : 'sort'}
      title={t(`doudizhu_table.orders.${otherOrder}`)}
      onclick={() => (options.order.value = otherOrder)}
    >
      {t('doudizhu_table.sort')}
    </Button>
  {/if}
</div>

<style>
  .aids {
    display: flex;
    grid-area: aids;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-width: 0;
  }

  :global([data-shape='upright']) .aids > :global(*) {
    width: 100%;
    margin: 1px 0 3px -4px;
  }

  .kitty {
    display: grid;
    flex: none;
    justify-items: center;
  }

  small {
    color: var(--on-felt-soft);
    font-size: var(--chip-text);
    line-height: 1.1;
  }

  span {
    display: flex;
    font-size: var(--small-card, 37px);
  }

  .buttons {
    display: flex;
    grid-area: buttons;
    gap: var(--space-1);
    justify-content: flex-end;
    white-space: nowrap;
  }
</style>
