<!-- The decisions before play (bids, 摊打 and 报到), each with what it would mean. -->
<script lang="ts">
  import type { Controls } from '$games/board';
  import type { DoudizhuAids, DoudizhuView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import ActionButton from '$table/ActionButton.svelte';

  interface Props {
    view: DoudizhuView;
    stake: number;
    controls: Controls<DoudizhuAids>;
  }

  let { view, stake, controls }: Props = $props();

  const id = $props.id();
  const bidding = $derived(view.phase === 'bidding');
  const actions = $derived(
    [...view.legal_actions].sort((a, b) => Number(b === 'pass') - Number(a === 'pass')),
  );

  function label(action: string): string {
    if (action === 'pass') return t(`doudizhu_table.decline.${view.phase}`);
    const kind = bidding ? 'bid' : action.replace(' ', '_');
    return t(`doudizhu_table.kinds.${kind}`, { bid: action.slice(-1) });
  }

  function account(action: string): string[] {
    const bombs = controls.aids?.allowances.find((one) => one.action === action)?.bombs;
    const wager = controls.aids?.wagers.find((one) => one.action === action);
    const lines = bombs ? [t('doudizhu_table.account.bombs', { bombs })] : [];
    if (!wager) return lines;
    const sums = { win: wager.win * stake, loss: Math.abs(wager.loss ?? 0) * stake };
    if (wager.loss === null) return [t('doudizhu_table.account.at_once', sums)];
    if (bidding) return [...lines, t('doudizhu_table.account.as_landlord', sums)];
    const loss = wager.loss < 0 ? 'paid_loss' : 'loss';
    return [t('doudizhu_table.account.win', sums), t(`doudizhu_table.account.${loss}`, sums)];
  }
</script>

<div class="calls">
  <p class="prompt">
    {t(`doudizhu_table.prompt.${view.phase}`)}
    {#if bidding && controls.aids}
      {t('doudizhu_table.account.held', { bombs: controls.aids.bombs_held })}
    {/if}
  </p>
  <div class="choices">
    {#each actions as action, index (action)}
      <div class="choice">
        <p id="{id}-{index}">
          {#each account(action) as line (line)}<span>
              {#each line.split('/') as part, at (at)}{#if at}/<wbr />{/if}{part}{/each}
            </span>{/each}
        </p>
        <!-- None is the main action: a red button would read as advice. -->
        <ActionButton
          tone={action === 'pass' || bidding ? 'plain' : 'gold'}
          aria-describedby="{id}-{index}"
          disabled={controls.busy}
          onclick={() => controls.act(action)}
        >
          {label(action)}
        </ActionButton>
      </div>
    {/each}
  </div>
</div>

<style>
  .calls {
    display: grid;
    gap: 0.35em;
    max-width: 100%;
    padding: 0.5em 0.5em 0.6em;
    border-radius: var(--radius-lg);
    background: var(--jade-900);
    box-shadow:
      inset 0 0 0 1px var(--plate-line),
      var(--shadow);
    font-size: var(--chip-text);
    line-height: 1.15;
    text-align: center;
  }

  .prompt {
    padding: 0 0.5em;
    font-weight: 600;
  }

  .choices {
    display: flex;
    gap: var(--action-gap);
    justify-content: center;
  }

  :global([data-shape='upright']) .calls {
    --action-text: min(var(--text-lg), 5vw);
    --action-gap: 4px;
    --account-padding: 3px;
    --action-padding: 0.4em;
    padding: 0.35em 4px 0.5em;
  }

  .choice {
    display: grid;
    grid-template-rows: 1fr auto;
    border-radius: var(--radius-sm) var(--radius-sm) 24px 24px;
    background: var(--jade-800);
  }

  .choice p {
    display: grid;
    align-content: center;
    min-height: 2.4em;
    padding: 0.25em var(--account-padding, 0.5em);
    color: var(--on-felt-soft);
    word-break: keep-all;
  }
</style>
