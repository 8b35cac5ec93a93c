<!-- The buttons of the open decision. A call with several forms asks which. -->
<script lang="ts">
  import type { TileOnOffer } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Icon } from '$lib/ui';
  import ActionBar from '$table/ActionBar.svelte';
  import ActionButton from '$table/ActionButton.svelte';
  import { tileName, tileNames } from '../pieces/names';
  import Tile from '../pieces/Tile.svelte';
  import { callsAmong, tilesOf, type Call } from './actions';
  import type { Decision } from './decision.svelte';

  let { decision, offer }: { decision: Decision; offer: TileOnOffer | null } = $props();

  const calls = $derived(callsAmong(decision.legal));
  const forms = $derived(calls.find(({ call }) => call === decision.choosing));
  const raised = $derived(decision.raised);

  function press(call: Call, actions: string[]) {
    if (actions.length > 1) decision.choosing = call;
    else decision.act(actions[0]);
  }

  function toneOf(call: Call) {
    if (call === 'win') return 'gold';
    if (call === 'pass') return 'jade';
    return offer && call === calls[0].call ? 'main' : 'plain';
  }

  const marks = (actions: string[]) => ({
    hinted: actions.some((action) => action === decision.hinted),
    pending: actions.some((action) => action === decision.pending),
  });
</script>

<div class="actions" style:--buttons={calls.length + +!!raised}>
  <ActionBar>
    {#if forms}
      {#each forms.actions as action (action)}
        <ActionButton
          tone="jade"
          class={['form', marks([action])]}
          aria-label="{t(`wenling.calls.${forms.call}`)} {tileNames(tilesOf(action))}"
          onclick={() => decision.act(action)}
        >
          <span class="tiles">
            {#each tilesOf(action) as tile (tile)}<Tile {tile} lit={tile === offer?.tile} />{/each}
          </span>
        </ActionButton>
      {/each}
      <ActionButton
        tone="jade"
        class="back"
        aria-label={t('common.back')}
        onclick={() => (decision.choosing = null)}
      >
        <Icon name="undo" />
      </ActionButton>
    {:else}
      {#each calls as { call, actions } (call)}
        <ActionButton
          tone={toneOf(call)}
          class={['call', marks(actions)]}
          onclick={() => press(call, actions)}
        >
          {t(`wenling.calls.${call}`)}
        </ActionButton>
      {/each}
      {#if raised && decision.canDiscard(decision.proposed)}
        <ActionButton tone="main" class="discard" onclick={() => decision.discard(raised)}>
          {t('wenling.calls.discard')}
          <small aria-hidden="true">{tileName(decision.proposed)}</small>
        </ActionButton>
      {/if}
    {/if}
  </ActionBar>
</div>

<style>
  .actions {
    --tile: min(var(--action-height) * 0.54, (var(--row) - 92px) / 9);
    /* They share what the hint leaves of the row. */
    --action-width: min(var(--action-height) * 1.3, (var(--row) - 48px) / var(--buttons) - 4px);
    flex: none;
  }

  .actions :global(.button.action.call) {
    padding: 0 0.15em;
    font-size: calc(15px * var(--zoom));
  }

  .actions :global(.button.action.call:lang(zh)) {
    font: 700 calc(var(--action-height) * 0.62) / 1 var(--font-display);
  }

  .actions :global(.button.action.discard) {
    --action-width: calc(var(--action-height) * 1.5);
    flex-direction: column;
    gap: 0;
    padding: 0 0.5em;
    border-radius: var(--radius);
    line-height: 1.1;
  }

  small {
    font-size: var(--text);
    font-weight: 500;
  }

  .actions :global(.button.action.form),
  .actions :global(.button.action.back) {
    --action-width: var(--tap);
    padding: 0 4px;
    border-radius: var(--radius);
  }

  .actions :global(.hinted) {
    box-shadow:
      0 0 0 2px var(--jade-950),
      0 0 0 5px var(--ivory);
  }

  /* It stays pressed until the table answers. */
  .actions :global(.button.action.pending) {
    box-shadow: 0 0 0 3px var(--ivory);
    opacity: 0.75;
    transform: translateY(2px);
    transition: none;
  }

  .tiles {
    display: flex;
    margin-top: calc(var(--tile) * -0.15);
  }
</style>
