<!-- A preset or a saved set, as one of a group of radio buttons. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { IconButton } from '$lib/ui';

  interface Props {
    group: string;
    name: string;
    summary: string;
    checked: boolean;
    onchoose: () => void;
    onremove?: () => void;
  }

  let { group, name, summary, checked, onchoose, onremove }: Props = $props();

  const id = $props.id();
</script>

<div class={{ checked }}>
  <label>
    <input
      type="radio"
      name={group}
      aria-label={name}
      aria-describedby={id}
      {checked}
      onclick={onchoose}
    />
    <span><b><bdi>{name}</bdi></b><small {id}>{summary}</small></span>
  </label>
  {#if onremove}
    <IconButton icon="trash" label={t('house_rules.saved.remove', { name })} onclick={onremove} />
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    border-radius: var(--radius);
    background: var(--paper-dark);
    color: var(--ink);
  }

  .checked {
    background: var(--jade-600);
    box-shadow: var(--shadow-piece);
    color: #fff;
  }

  label {
    position: relative;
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
    display: grid;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }

  input:focus-visible + span {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }

  small {
    font-size: var(--text-sm);
    line-height: 1.4;
  }
</style>
