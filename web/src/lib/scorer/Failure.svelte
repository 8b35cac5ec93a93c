<!-- Why there is no answer: what is wrong with the table, or that the hall is out of reach. -->
<script lang="ts">
  import { explainFailure, Refused } from '$lib/api';
  import { t, wordProblem, type Problem } from '$lib/i18n';
  import { Button, Icon } from '$lib/ui';

  interface Props {
    answer: { failure: unknown; retry: () => void };
    names: readonly string[];
    /** Puts the arguments of a refusal that are the game's own, such as a tile, into words. */
    word?: (given: Problem['arguments']) => Problem['arguments'];
  }

  let { answer, names, word }: Props = $props();

  function wordFailure(failure: unknown): string {
    if (!(failure instanceof Refused)) return explainFailure(failure);
    const given = failure.problem.arguments;
    const seat = names[Number(given.seat)] ?? '';
    return wordProblem({ ...failure.problem, arguments: { ...given, seat, ...word?.(given) } });
  }
</script>

{#if answer.failure}
  <div role="alert">
    <Icon name="warning" />
    <p>{wordFailure(answer.failure)}</p>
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
