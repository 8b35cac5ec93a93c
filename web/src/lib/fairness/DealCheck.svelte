<!-- This browser's own verdict on a deal, in a line that opens to show the working. On paper. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { Icon } from '$lib/ui';
  import type { DealtHand } from './check';
  import { inspectDeal } from './inspect';

  const MARKS = { passed: 'check', unknown: 'minus', failed: 'close' } as const;

  interface Props {
    hand: string;
    record: DealtHand | Promise<DealtHand>;
    open?: boolean;
  }

  let { hand, record, open }: Props = $props();

  const inspection = $derived(inspectDeal(hand, record));
</script>

{#await inspection then { verdict, findings, source }}
  <details class={verdict} {open} data-floats={verdict === 'failed' || undefined}>
    <summary>
      <Icon name={verdict === 'failed' ? 'warning' : 'shield'} />
      <span>{t(`fairness.verdicts.${verdict}`)}</span>
      <Icon name="down" />
    </summary>
    <ul>
      {#each Object.entries(findings) as [check, outcome] (check)}
        <li class={outcome}>
          <Icon name={MARKS[outcome as keyof typeof MARKS]} />
          {t(`fairness.checks.${check}.${outcome}`)}
        </li>
      {/each}
    </ul>
    <p class="soft">{t('fairness.limits')}</p>
    <dl class="soft">
      <dt>{t('fairness.seal')}</dt>
      <dd>{source.commitment}</dd>
      <dt>{t('fairness.secret')}</dt>
      <dd>{source.secret}</dd>
    </dl>
  </details>
{:catch}
  <p class="soft">{t('fairness.unchecked')}</p>
{/await}

<style>
  details {
    --tone: var(--jade-700);
    margin-top: var(--space-2);
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    background: var(--jade-100);
    font-size: var(--text-sm);
  }

  .dropped {
    --tone: var(--ink);
    background: var(--paper-dark);
  }

  details.failed {
    --tone: var(--cinnabar-dark);
    background: var(--cinnabar-pale);
  }

  /* Bad news must not wait for somebody to scroll past a long bill. */
  details.failed:not([open]) {
    position: sticky;
    bottom: var(--sticky-bottom, 0);
    z-index: 2;
  }

  summary {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--tap);
    padding: var(--space-1) 0;
    color: var(--tone);
    font-weight: 600;
    line-height: 1.3;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary span {
    flex: 1;
  }

  [open] summary > :global(:last-child) {
    transform: rotate(180deg);
  }

  ul {
    padding: 0;
  }

  li {
    display: flex;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
    line-height: 1.35;
  }

  li.passed > :global(svg) {
    color: var(--jade-600);
  }

  li.failed {
    color: var(--cinnabar-dark);
    font-weight: 600;
  }

  dl {
    padding: var(--space-2) 0 var(--space-3);
    font-size: var(--text-xs);
  }

  dd {
    font-family: ui-monospace, monospace;
    word-break: break-all;
    user-select: text;
  }
</style>
