<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(), disabled, onchange }: Props = $props();

  const id = $props.id();

  function toggle() {
    const next = !checked;
    checked = next;
    onchange?.(next);
  }
</script>

<button
  type="button"
  role="switch"
  aria-checked={checked}
  aria-labelledby="{id}-label"
  aria-describedby={hint && `${id}-hint`}
  {disabled}
  onclick={toggle}
>
  <span class="words">
    <span class="label" id="{id}-label">{label}</span>
    {#if hint}<small class="soft" id="{id}-hint">{hint}</small>{/if}
  </span>
  <span class={['track', { checked }]}></span>
</button>

<style>
  button {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: var(--tap);
    border-radius: var(--radius-sm);
    text-align: start;
  }

  button:disabled {
    opacity: 0.55;
  }

  .words {
    display: grid;
  }

  .label {
    font-weight: 600;
  }

  small {
    font-size: var(--text-sm);
    line-height: 1.4;
  }

  .track {
    flex: none;
    width: 50px;
    padding: 3px;
    border-radius: var(--radius-pill);
    background: #968a72;
    transition: background var(--quick);
  }

  .track::after {
    content: '';
    display: block;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    background: var(--paper-light);
    box-shadow: var(--shadow-piece);
    transition: transform var(--quick) var(--ease);
  }

  .checked {
    background: var(--jade-500);
  }

  .checked::after {
    transform: translateX(20px);
  }
</style>
