<!-- Where entry stands. Any step that has been reached can be gone back to. -->
<script lang="ts">
  import Tile from '../pieces/Tile.svelte';
  import { t } from '$lib/i18n';
  import { furthestStep, STEPS, type Draft } from './draft';

  let { draft = $bindable() }: { draft: Draft } = $props();

  const { step: current } = $derived(draft);
  const furthest = $derived(STEPS.indexOf(furthestStep(draft)));

  $effect(() => {
    if (current) scrollTo(0, 0);
  });
</script>

<ol>
  {#each STEPS as step, index (step)}
    <li>
      <button
        type="button"
        aria-current={step === current ? 'step' : undefined}
        disabled={index > furthest}
        onclick={() => (draft.step = step)}
      >
        {#if step === 'indicator' && draft.indicator}
          <span class="shown"><Tile tile={draft.indicator} /></span>
        {:else}
          <b aria-hidden="true">{index + 1}</b>
        {/if}
        {t(`scorer.steps.${step}`)}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    width: 100%;
    max-width: 44rem;
    margin: calc(-1 * var(--space-2)) auto;
    padding: 0;
    list-style: none;
  }

  li {
    flex: 1 1 auto;
  }

  button {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
    width: 100%;
    min-height: var(--tap);
    border-radius: var(--radius-pill);
    white-space: nowrap;
  }

  button:disabled {
    opacity: 0.5;
  }

  [aria-current] {
    background: var(--plate);
    font-weight: 700;
  }

  b {
    width: 22px;
    border: 1px solid currentColor;
    border-radius: 50%;
    font-size: 13px;
    line-height: 20px;
  }

  [aria-current] b {
    background: var(--on-felt);
    color: var(--jade-900);
  }

  .shown {
    --tile: 21px;
    display: flex;
    margin-top: -4px;
  }
</style>
