<!-- Entering a finished table, step by step, through to its bill. -->
<script lang="ts">
  import type { EntryProps } from '$games/scorer';
  import ItemisedBill from '../bill/ItemisedBill.svelte';
  import Tile from '../pieces/Tile.svelte';
  import { t } from '$lib/i18n';
  import { Button, Loading, Panel } from '$lib/ui';
  import Actions from '$lib/scorer/Actions.svelte';
  import { Query } from '$lib/scorer/query.svelte';
  import KeyboardLayout from './tiles/KeyboardLayout.svelte';
  import Keyboard from './tiles/Keyboard.svelte';
  import { Meanings } from './tiles/meaning.svelte';
  import Failure from './Failure.svelte';
  import { factsOf, score, type Draft, type Facts } from './draft';
  import Steps from './Steps.svelte';
  import TilesStep from './TilesStep.svelte';
  import WinStep from './WinStep.svelte';

  let {
    draft = $bindable(),
    names,
    rules,
    stake,
    actions,
    ondrawn,
  }: EntryProps<Draft, Facts> = $props();

  const meanings = new Meanings(() => rules);
  const meaning = $derived(meanings.of(draft.indicator));
  const facts = $derived(factsOf(draft));
  const bill = new Query(
    () => facts && { facts, rules },
    ({ facts, rules }) => score(facts, rules),
  );

  function chooseIndicator(tile: string) {
    draft.indicator = tile;
    draft.step = 'win';
  }
</script>

<Steps bind:draft />

{#if draft.step === 'indicator'}
  <KeyboardLayout>
    <div class="question">
      <span class="turned" aria-hidden="true"><Tile tile={draft.indicator} /></span>
      <h2>{t('scorer.indicator.question')}</h2>
      <p class="soft">{t('scorer.indicator.hint')}</p>
    </div>
    {#if ondrawn && draft.dealer !== null}
      {const dealer = $derived(draft.dealer)}
      <Button onclick={() => ondrawn({ dealer, drawn: true })}>{t('pad.drawn')}</Button>
    {/if}
    {#snippet keys()}<Keyboard chosen={draft.indicator} onpick={chooseIndicator} />{/snippet}
  </KeyboardLayout>
{:else if draft.step === 'win'}
  <div class="column"><WinStep bind:draft {names} {rules} /></div>
{:else if draft.step === 'bill'}
  <div class="column">
    <Panel>
      {#if bill.failure}
        <Failure answer={bill} {names} />
        <Button onclick={() => (draft.step = 'tiles')}>{t('scorer.fix')}</Button>
      {:else if facts && bill.value && !bill.pending}
        <ItemisedBill bill={bill.value} {names} {stake} />
        <Actions>{@render actions(facts)}</Actions>
      {:else}
        <Loading />
      {/if}
    </Panel>
  </div>
{:else if meaning}
  <TilesStep bind:draft {names} {meaning} limit={Number(rules.limit)} totals={bill.value?.totals}>
    <Failure answer={bill} {names} />
  </TilesStep>
{:else}
  <Panel>
    {#if meanings.failure}<Failure answer={meanings} {names} />{:else}<Loading />{/if}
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
