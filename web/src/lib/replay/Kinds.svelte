<!-- Narrows a long list of moves to one kind. A lead may have over a hundred. -->
<script lang="ts" module>
  export const LONG_LIST = 20;
</script>

<script lang="ts">
  import { t } from '$lib/i18n';

  interface Props {
    /** One for each move, in words. */
    kinds: string[];
    kind: string | null;
  }

  let { kinds, kind: chosen = $bindable() }: Props = $props();
</script>

<fieldset>
  <legend class="visually-hidden">{t('review.options.kind')}</legend>
  {#each new Set(kinds) as kind (kind)}
    <button type="button" aria-pressed={kind === chosen} onclick={() => (chosen = kind)}>
      {kind}
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  button {
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 0 var(--space-3);
    border-radius: var(--radius-pill);
    background: var(--paper-dark);
    font-size: var(--text-sm);
  }

  [aria-pressed='true'] {
    background: var(--jade-600);
    color: #fff;
  }
</style>
