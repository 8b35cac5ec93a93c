<!-- A whole number, stepped or typed. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    least: number;
    most: number;
    value: number;
  }

  let { label, least, most, value = $bindable() }: Props = $props();

  const id = $props.id();

  function takeTyped({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    value = Math.min(most, Math.max(least, Math.round(field.valueAsNumber) || least));
    field.value = String(value);
  }
</script>

<div class="stepper">
  <label for={id}>{label}</label>
  <div class="steps" data-repeatable>
    <IconButton
      icon="minus"
      label={t('scorer.less', { label })}
      disabled={value <= least}
      onclick={() => value--}
    />
    <input {id} type="number" inputmode="numeric" {value} onchange={takeTyped} />
    <IconButton
      icon="plus"
      label={t('scorer.more', { label })}
      disabled={value >= most}
      onclick={() => value++}
    />
  </div>
</div>

<style>
  .stepper {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
  }

  label {
    font-weight: 600;
  }

  .steps {
    display: flex;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--paper-dark);
  }

  input {
    width: 3.4em;
    border: 0;
    border-radius: 8px;
    background: var(--paper-light);
    font-size: var(--text-lg);
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
