<!-- Choosing one of this browser's pads, to count it in a circle. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Awaited, Button, Dialog } from '$lib/ui';
  import { knownPads } from '../pad/known';
  import MatchNames from './MatchNames.svelte';

  interface Props {
    circle: string;
    onchange: () => void;
    onclose: () => void;
  }

  let { circle, onchange, onclose }: Props = $props();

  let chosen = $state<string>();

  const pads = $derived(knownPads.value.filter((pad) => pad.editable));
</script>

<Dialog title={t('results.pad.attach')} {onclose}>
  {#if chosen}
    {const path = $derived({ circle_id: circle, key: chosen })}
    <Awaited promise={ask(api.GET('/api/circles/{circle_id}/pads/{key}', { params: { path } }))}>
      {#snippet children(matching)}<MatchNames {path} {matching} {onchange} />{/snippet}
    </Awaited>
  {:else}
    <div class="flow">
      <p>{t('results.pad.about')}</p>
      {#each pads as { key, game, names, summary } (key)}
        <button onclick={() => (chosen = key)}>
          <b>{names.join(t('common.comma'))}</b>
          <small class="cluster soft">
            <span>{t(`common.games.${game}`)}</span>
            {#if summary}
              <span>{t('history.when', { time: new Date(summary.changed_at * 1000) })}</span>
              <span>{t('results.hands', { count: summary.hands })}</span>
            {/if}
          </small>
        </button>
      {:else}
        <p class="soft">{t('results.pad.none')}</p>
        <Button variant="primary" href="/pad">{t('results.pad.start')}</Button>
      {/each}
    </div>
  {/if}
</Dialog>

<style>
  button {
    display: block;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-light);
    overflow-wrap: anywhere;
    text-align: left;
  }
</style>
