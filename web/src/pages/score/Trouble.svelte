<!-- Why there is no answer: what is wrong with the table, or that the hall is out of reach. -->
<script lang="ts">
  import { Refused } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Button, Icon } from '$lib/ui';
  import { wordFailure } from './answer.svelte';

  interface Props {
    answer: { failure: unknown; retry: () => void };
    names: readonly string[];
  }

  let { answer, names }: Props = $props();
</script>

{#if answer.failure}
  <div role="alert">
    <Icon name="warning" />
    <p>{wordFailure(answer.failure, names)}</p>
    {#if !(answer.failure instanceof Refused)}
      <Button size="small" onclick={answer.retry}>{t('common.retry')}</Button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--cinnabar-pale);
    color: var(--cinnabar-dark);
    font-weight: 600;
    line-height: 1.35;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
