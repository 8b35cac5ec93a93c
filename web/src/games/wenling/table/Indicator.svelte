<!-- The tile that says what is wild, and whether the hand is 闹. -->
<script lang="ts">
  import type { WenlingView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Chip from '$table/Chip.svelte';
  import Expandable from '$table/Expandable.svelte';
  import { tileNames } from '../pieces/names';
  import Tile from '../pieces/Tile.svelte';
  import { getScene } from './scene';

  let { view }: { view: WenlingView } = $props();

  const scene = getScene();
</script>

<div class="wild">
  <Expandable title={t('wenling.indicator')}>
    <Tile tile={view.indicator} lit={view.indicator === scene.lit} />
    <p class="words">
      <b>{t('wenling.indicator')}</b>
      {#if view.nao}<Chip tone="cinnabar">{t('wenling.nao')}</Chip>{/if}
    </p>
    {#snippet details()}
      <p>{t('wenling.wilds_are', { tiles: tileNames(view.wilds) })}</p>
      {#if view.nao}<p>{t('wenling.nao_means')}</p>{/if}
    {/snippet}
  </Expandable>
</div>

<style>
  .wild {
    position: relative;
    display: flex;
    flex: 1 1 0;
    gap: 0.45em;
    align-items: center;
    justify-content: center;
    min-width: 0;
    height: max(100%, var(--tap));
  }

  .wild > :global(.tile) {
    margin-bottom: calc(var(--tile) * 0.2);
  }

  .words {
    display: grid;
    gap: 0.1em;
    justify-items: center;
  }

  b {
    color: var(--gold-light);
  }
</style>
