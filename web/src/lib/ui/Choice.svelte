<!-- One of a few options, side by side. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    hideLabel?: boolean;
    hint?: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    disabled?: boolean;
    onchange?: (value: Value) => void;
  }

  let {
    label,
    hideLabel,
    hint,
    options,
    value = $bindable(),
    disabled,
    onchange,
  }: Props = $props();

  const name = $props.id();

  function choose(chosen: Value) {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<fieldset {disabled}>
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div class="options">
    {#each options as option (option.value)}
      {const checked = $derived(option.value === value)}
      <label>
        <input type="radio" {name} {checked} onchange={() => choose(option.value)} />
        <span class={{ checked }}>{option.label}</span>
      </label>
    {/each}
  </div>
  {#if hint}<p class="soft">{hint}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  fieldset:disabled {
    opacity: 0.55;
  }

  legend {
    padding: 0 0 var(--space-1);
    font-weight: 600;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--paper-dark);
    box-shadow: inset 0 1px 2px rgba(70, 50, 10, 0.18);
    color: var(--ink);
  }

  label {
    position: relative;
    display: flex;
    flex: 1 1 auto;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  span {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 0 var(--space-1);
    border-radius: 8px;
    line-height: 1.2;
    text-align: center;
  }

  .checked {
    background: var(--jade-600);
    box-shadow: var(--shadow-piece);
    color: #fff;
  }

  input:focus-visible + span {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }

  p {
    margin-top: var(--space-1);
    font-size: var(--text-sm);
    line-height: 1.4;
  }
</style>
