<!-- The felt in front of a seat: its shown sets, its hand if that is open, and its last move. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Snippet } from 'svelte';
  import Pile from './Pile.svelte';
  import ShownSets from './ShownSets.svelte';
  import { cardsName } from '../pieces/names';

  interface Props {
    name: string;
    shown: readonly string[];
    open: readonly string[];
    size: number;
    children: Snippet;
  }

  let { name, shown, open, size, children }: Props = $props();
</script>

<div class={{ open: open.length }} role="group" aria-label={t('doudizhu_table.before', { name })}>
  {#if shown.length}<ShownSets cards={shown} />{/if}
  {#if open.length}
    <Pile
      cards={open}
      size={size * 0.7}
      label={t('doudizhu_table.open_hand', { cards: cardsName(open) })}
    />
  {/if}
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 4px;
    justify-content: var(--pile-down, center);
    min-height: 0;
  }

  div > :global(.room),
  div > :global(.move) {
    flex: 1 1 0;
    min-height: 22px;
  }

  .open > :global(.room) {
    flex-grow: 1.15;
  }

  .open > :global(.room),
  .open > :global(.move) {
    max-height: calc(var(--played) * 1.5);
  }
</style>
