<!-- Entering a finished table, step by step, through to its bill. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HouseRules } from '$games/board';
  import Statement from '$games/wenling/bill/Statement.svelte';
  import Tile from '$games/wenling/Tile.svelte';
  import { api, ask } from '$lib/api';
  import type { WenlingFacts } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Loading, Panel } from '$lib/ui';
  import Actions from '../Actions.svelte';
  import { Answer } from '../answer.svelte';
  import Bench from '../tiles/Bench.svelte';
  import Keyboard from '../tiles/Keyboard.svelte';
  import { Meanings } from '../tiles/meaning.svelte';
  import Trouble from '../Trouble.svelte';
  import { factsOf, type Draft } from './draft';
  import Steps from './Steps.svelte';
  import TilesStep from './TilesStep.svelte';
  import WinStep from './WinStep.svelte';

  interface Props {
    draft: Draft;
    names: readonly string[];
    rules: HouseRules;
    stake: number;
    /** What can be done with the bill. */
    actions: Snippet<[WenlingFacts]>;
    /** Offered before anything is entered. */
    shortcut?: Snippet;
  }

  let { draft = $bindable(), names, rules, stake, actions, shortcut }: Props = $props();

  const meanings = new Meanings(() => rules);
  const meaning = $derived(meanings.of(draft.indicator));
  const facts = $derived(factsOf(draft));
  const bill = new Answer(
    () => facts && { ...facts, rules },
    (body) => ask(api.POST('/api/wenling/score', { body })),
  );

  function chooseIndicator(tile: string) {
    draft.indicator = tile;
    draft.step = 'win';
  }
</script>

<Steps bind:draft />

{#if draft.step === 'indicator'}
  <Bench>
    <div class="question">
      <span class="turned" aria-hidden="true"><Tile tile={draft.indicator} /></span>
      <h2>{t('scorer.indicator.question')}</h2>
      <p class="soft">{t('scorer.indicator.hint')}</p>
    </div>
    {@render shortcut?.()}
    {#snippet keys()}<Keyboard chosen={draft.indicator} onpick={chooseIndicator} />{/snippet}
  </Bench>
{:else if draft.step === 'win'}
  <div class="column"><WinStep bind:draft {names} /></div>
{:else if draft.step === 'bill'}
  <div class="column">
    <Panel>
      {#if bill.failure}
        <Trouble answer={bill} {names} />
        <Button onclick={() => (draft.step = 'tiles')}>{t('scorer.fix')}</Button>
      {:else if facts && bill.value && !bill.pending}
        <Statement bill={bill.value} {names} {stake} />
        <Actions>{@render actions(facts)}</Actions>
      {:else}
        <Loading />
      {/if}
    </Panel>
  </div>
{:else if meaning}
  <TilesStep bind:draft {names} {meaning} totals={bill.value?.totals}>
    <Trouble answer={bill} {names} />
  </TilesStep>
{:else}
  <Panel>
    {#if meanings.failure}<Trouble answer={meanings} {names} />{:else}<Loading />{/if}
  </Panel>
{/if}

<style>
  .question {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-1);
    text-align: center;
  }

  .turned {
    --tile: 64px;
    padding: var(--space-2) 0 var(--space-5);
  }

  @media (max-height: 759px) {
    .turned {
      display: none;
    }
  }

  h2 {
    font-size: var(--text-lg);
  }

  .column {
    width: 100%;
    max-width: 44rem;
    margin: 0 auto;
  }
</style>
