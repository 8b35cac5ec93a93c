<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    hint?: string;
    error?: string | null;
  }

  let { label, value = $bindable(), hint, error, ...rest }: Props = $props();

  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    aria-invalid={error ? true : undefined}
    aria-describedby={error || hint ? `${id}-note` : undefined}
    {...rest}
    bind:value
  />
  {#if error}
    <p id="{id}-note" class="error" role="alert">{error}</p>
  {:else if hint}
    <p id="{id}-note" class="soft">{hint}</p>
  {/if}
</div>

<style>
  .field {
    display: grid;
    gap: var(--space-1);
    min-width: 0;
  }

  label {
    font-weight: 600;
  }

  input {
    width: 100%;
    min-height: 48px;
    padding: 0 var(--space-3);
    border: 1px solid #968a72;
    border-radius: var(--radius);
    background: var(--paper-light);
    color: var(--ink);
    appearance: none;
    outline-offset: 0;
  }

  input[aria-invalid] {
    border-color: var(--cinnabar);
  }

  p {
    font-size: var(--text-sm);
    line-height: 1.4;
  }

  .error {
    color: var(--cinnabar-dark);
    font-weight: 600;
  }
</style>
