<!-- What the buttons leave of their row: the tally, advice or waits, and the hint, as far as they fit. -->
<script lang="ts">
  import type { WenlingView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Icon } from '$lib/ui';
  import { options } from '../options';
  import { tileName } from '../pieces/names';
  import { getScene } from '../table/scene';
  import { adviceFor } from './advice';
  import type { Decision } from './decision.svelte';
  import Tally from './Tally.svelte';
  import Waits from './Waits.svelte';

  /** The least widths of the strip for each of its parts, in widths of a tile. */
  const ROOM_FOR = { advice: 5.4, tally: 11, everything: 14 };
  const NAME_WIDTH = 3.6;

  interface Props {
    view: WenlingView;
    decision: Decision;
    /** The width of a tile in it. */
    tile: number;
    /** False where the tally has a place of its own. */
    tallies: boolean;
  }

  let { view, decision, tile, tallies }: Props = $props();

  const scene = getScene();
  let width = $state(0);
  let adviceWidth = $state(0);
  const room = $derived(width / tile);
  const advice = $derived(adviceFor(view, decision));
  const { studied, proposed } = $derived(decision);
  /** The discard button names its own tile. */
  const named = $derived(studied === proposed && decision.canDiscard(proposed) ? null : studied);
  /** What is said of a raised tile comes before all else. */
  const crowded = $derived(!!proposed && room < ROOM_FOR.everything);
  const orders = $derived(
    (['autoWin', 'noClaims'] as const).filter(
      (name) => options[name].value && !decision.deliberate,
    ),
  );
</script>

<div class={['strip', { paper: decision.id }]} style:--tile="{tile}px" bind:clientWidth={width}>
  {#if tallies && decision.aided && room > ROOM_FOR.tally && !crowded}<Tally
      aids={decision.standing}
    />{/if}
  <div class="advice" aria-live={studied ? 'polite' : 'off'} bind:clientWidth={adviceWidth}>
    {#if room > ROOM_FOR.advice || (crowded && room > ROOM_FOR.advice / 2)}
      {const name = $derived(named && tileName(named, scene.wilds.includes(named)))}
      {#if advice && 'waits' in advice}
        {#if name}<b class="name" style:width="{NAME_WIDTH * tile}px">{name}</b>{/if}
        <Waits waits={advice.waits} room={adviceWidth / tile - (name ? NAME_WIDTH : 0)} />
      {:else}
        <p>
          {#if name}<b>{name}</b>{/if}
          {advice?.text}
        </p>
      {/if}
    {/if}
  </div>
  {#if decision.legal.length > 1}
    {#if decision.aided && !crowded}
      <button type="button" onclick={() => decision.hint()}>
        <Icon name="hint" size="1.3em" />{t('wenling.advice.hint')}
      </button>
    {/if}
  {:else if orders.length && !crowded}
    <p class="orders">
      {#each orders as name (name)}<span>{t(`wenling.options.${name}.name`)}</span>{/each}
    </p>
  {/if}
</div>

<style>
  .strip {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    max-width: calc(var(--tile) * 21);
    height: var(--action-height);
    margin-right: auto;
    border-radius: var(--radius);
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

  .orders {
    display: grid;
    flex: none;
    padding: 0 0.6em;
    text-align: right;
    white-space: nowrap;
  }

  .advice {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    height: 100%;
  }

  .advice p {
    display: -webkit-box;
    padding: 0 0.3em 0 0.6em;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  p b {
    margin-right: 0.3em;
  }

  .name {
    flex: none;
    text-align: center;
  }

  button {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    min-width: var(--tap);
    padding: 0 0.4em;
    height: 100%;
    border-left: 1px solid var(--line);
    border-radius: 0 var(--radius) var(--radius) 0;
  }

  button:active {
    background: var(--line);
  }
</style>
