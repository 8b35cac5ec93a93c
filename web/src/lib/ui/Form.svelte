<!-- Fields and one button. It submits once at a time, and says why the hall refused. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { explainFailure } from '$lib/api';
  import Button from './Button.svelte';
  import { holdControl } from './gestures.svelte';

  interface Props {
    label: string;
    submit: () => Promise<unknown>;
    variant?: ComponentProps<typeof Button>['variant'];
    /** Keep the button in sight while a long form scrolls. */
    sticky?: boolean;
    children: Snippet;
  }

  let { label, submit, variant = 'primary', sticky, children }: Props = $props();

  let error = $state('');

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    error = '';
    try {
      await holdControl(submit());
    } catch (failure) {
      error = explainFailure(failure);
    }
  }
</script>

<form class="flow" {onsubmit}>
  {@render children()}
  <div class={['end', { sticky }]} data-floats={sticky}>
    {#if error}<p role="alert">{error}</p>{/if}
    <Button type="submit" {variant} size="large" wide>{label}</Button>
  </div>
</form>

<style>
  /* What the keyboard reaches must not stay under a sticky button. */
  form :global(:focus) {
    scroll-margin-bottom: 6rem;
  }

  .end {
    display: grid;
    gap: var(--space-2);
  }

  .sticky {
    position: sticky;
    bottom: var(--sticky-bottom, 0);
    grid-template-columns: min(100%, 22rem);
    justify-content: center;
    margin-bottom: calc(-1 * var(--space-3));
    padding: var(--space-2) 0 max(var(--space-3), env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--paper);
  }

  p {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-sm);
    background: var(--cinnabar-pale);
    color: var(--cinnabar-dark);
    overflow-wrap: anywhere;
  }
</style>
