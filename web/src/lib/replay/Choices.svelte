<!-- The legal moves as buttons, in an order that gives nothing away. -->
<script lang="ts">
  import type { AnyView } from '$games/board';
  import type { Study } from '$games/study';
  import { t } from '$lib/i18n';
  import Kinds, { LONG_LIST } from './Kinds.svelte';

  interface Props {
    study: Study;
    view: AnyView;
    onpick: (action: string) => void;
  }

  let { study, view, onpick }: Props = $props();

  const kinds = $derived(view.legal_actions.map((action) => study.kindOf(view, action)));
  const long = $derived(kinds.length > LONG_LIST);
  let kind: string | null = $derived(kinds[0]);
  const actions = $derived(view.legal_actions.filter((_, at) => !long || kinds[at] === kind));
</script>

{#if long}<Kinds {kinds} bind:kind />{/if}
<fieldset>
  <legend class="visually-hidden">{t('review.options.open')}</legend>
  {#each actions as action (action)}
    <button
      type="button"
      aria-label={study.wordAction(view, action)}
      onclick={() => onpick(action)}
    >
      <study.Move {view} {action} brief />
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-1);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-width: 48px;
    min-height: 56px;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--paper-line);
    border-radius: var(--radius);
    background: var(--paper-light);
    box-shadow: 0 2px 0 var(--paper-line);
  }
</style>
