<script lang="ts">
  import type { ReviewedMove } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { roughly } from '$lib/replay/coaching.svelte';
  import { Points } from '$lib/ui';

  interface Props {
    score: number;
    choices: number;
    /** How many of them were the coach's too. */
    agreed: number;
    mistakes: ReviewedMove[];
  }

  let { score, choices, agreed, mistakes }: Props = $props();

  const lost = $derived(mistakes.reduce((sum, { cost }) => sum + cost, 0));
</script>

<dl>
  <div>
    <dt>{t('review.result')}</dt>
    <dd><Points value={score} /></dd>
  </div>
  <div>
    <dt>{t('review.agreed')}</dt>
    <dd>{agreed}<small class="soft">/{choices}</small></dd>
  </div>
  <div>
    <dt>{t('review.lost')}</dt>
    <dd>{roughly(lost)}</dd>
  </div>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    text-align: center;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 0 var(--space-1);
  }

  div + div {
    border-left: 1px solid var(--line);
  }

  dt {
    color: var(--text-soft);
    font-size: var(--text-sm);
    line-height: 1.25;
  }

  dd {
    font-size: var(--text-xl);
    font-weight: 700;
  }

  small {
    font-size: var(--text-md);
    font-weight: 500;
  }
</style>
