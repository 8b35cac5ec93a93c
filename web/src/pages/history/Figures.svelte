<script lang="ts">
  import type { Statistics } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Points } from '$lib/ui';

  let { account }: { account: Statistics } = $props();
</script>

<dl>
  <div>
    <dt>{t('history.points')}</dt>
    <dd><Points value={account.points} /></dd>
  </div>
  <div>
    <dt>{t('history.hands')}</dt>
    <dd>{account.hands}</dd>
  </div>
  <div>
    <dt>{t('history.win_rate')}</dt>
    <dd>{Math.round((100 * account.wins) / account.hands)}%</dd>
  </div>
  <div>
    <dt>{t('history.best')}</dt>
    <dd><Points value={account.best} /></dd>
  </div>
  {#if account.ranked_hands}<div>
      <dt>{t('history.ranked_hands')}</dt>
      <dd>{account.ranked_hands}</dd>
    </div>
    <div>
      <dt>{t('history.ranked_points')}</dt>
      <dd><Points value={account.ranked_points} /></dd>
    </div>{/if}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-4) var(--space-1);
    text-align: center;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }

  @media (min-width: 640px) {
    dl {
      grid-template-columns: repeat(auto-fit, minmax(5rem, 1fr));
    }
  }

  dt {
    color: var(--text-soft);
    font-size: var(--text-sm);
    line-height: 1.2;
  }

  dd {
    font-size: min(var(--text-xl), 6vw);
    font-weight: 700;
  }
</style>
