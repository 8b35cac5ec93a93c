<!-- Beside the actions: hu and tai so far, a line of advice or the waits, and the hint. -->
<script lang="ts">
  import type { WenlingAids, WenlingView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Icon } from '$lib/ui';
  import { options } from '../options';
  import Tile from '../pieces/Tile.svelte';
  import { adviceFor } from './advice';
  import type { Decision } from './decision.svelte';
  import Waits from './Waits.svelte';

  interface Props {
    view: WenlingView;
    decision: Decision;
    /** The width of a tile in it. */
    tile: number;
  }

  let { view, decision, tile }: Props = $props();

  let width = $state(0);
  // Aids come a moment after their view. The last stay up until then, so nothing blinks.
  let latest: WenlingAids | null = null;
  const standing = $derived((latest = decision.aids ?? latest));
  const advice = $derived(adviceFor(view, decision, standing));
  const orders = $derived((['autoWin', 'noClaims'] as const).filter((name) => options[name].value));
</script>

{#if !view.bill}
  <div class={['strip', { paper: decision.id }]} style:--tile="{tile}px">
    <p class="tally" title={t('wenling.advice.so_far', { total: standing?.total ?? 0 })}>
      <span>{t('wenling.hu', { hu: standing?.hu ?? 0 })}</span>
      <span>{t('wenling.tai', { tai: standing?.tai ?? 0 })}</span>
    </p>
    <div class="advice" aria-live={decision.studied ? 'polite' : 'off'} bind:clientWidth={width}>
      {#if advice && 'waits' in advice}
        <Waits waits={advice.waits} room={width / tile} />
      {:else if advice}
        {#if advice.tile}<span class="offer"><Tile tile={advice.tile} /></span>{/if}
        <p>{advice.text}</p>
      {/if}
    </div>
    {#if decision.legal.length > 1}
      <button type="button" onclick={() => decision.hint()}>
        <Icon name="hint" size="1.3em" />{t('wenling.advice.hint')}
      </button>
    {:else if orders.length}
      <p class="orders">
        {#each orders as name (name)}<span>{t(`wenling.options.${name}.name`)}</span>{/each}
      </p>
    {/if}
  </div>
{/if}

<style>
  .strip {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    max-width: calc(var(--tile) * 19);
    height: var(--action-height);
    margin-right: auto;
    border-radius: var(--radius);
    font-size: var(--advice-text);
    line-height: 1.15;
  }

  .strip:not(.paper) {
    background: var(--plate);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  /* It turns from felt to paper while the table waits for the player. */
  .paper {
    box-shadow: var(--shadow);
    font-weight: 600;
  }

  .tally,
  .orders {
    display: grid;
    flex: none;
    padding: 0 0.6em;
    font-size: 0.92em;
    text-align: right;
    white-space: nowrap;
  }

  .tally {
    border-right: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .advice {
    display: flex;
    flex: 1;
    gap: 0.5em;
    align-items: center;
    min-width: 0;
    height: 100%;
    margin-left: 0.6em;
  }

  .offer {
    display: flex;
    margin-bottom: calc(var(--tile) * 0.2);
  }

  button {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    min-width: var(--action-height);
    height: 100%;
    border-left: 1px solid var(--line);
    border-radius: 0 var(--radius) var(--radius) 0;
    font-size: 0.88em;
  }

  button:active {
    background: var(--line);
  }
</style>
