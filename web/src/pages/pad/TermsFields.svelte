<!-- Who plays, for what stake, and by which rules. -->
<script lang="ts">
  import type { PadTerms } from '$lib/api/schema';
  import HouseRulesForm from '$lib/hall/HouseRulesForm.svelte';
  import { t } from '$lib/i18n';
  import { Choice, Icon, TextField } from '$lib/ui';
  import { MAX_STAKE } from '../score/address.svelte';
  import { SEATS } from '../score/seats';
  import Stepper from '../score/Stepper.svelte';

  /** Once a hand is entered, the rules and the first dealer are settled. */
  let { terms = $bindable(), started }: { terms: PadTerms; started?: boolean } = $props();

  const labels = $derived(SEATS.map((seat) => t('pad.player', { number: seat + 1 })));
</script>

<div class="names">
  {#each labels as label, seat (seat)}
    <TextField {label} required maxlength={16} autocomplete="off" bind:value={terms.names[seat]} />
  {/each}
  <p class="soft">{t('pad.order')}</p>
</div>
{#if terms.game === 'wenling' && !started}
  <Choice
    label={t('pad.first_dealer')}
    options={terms.names.map((name, value) => ({ value, label: name || `${value + 1}` }))}
    bind:value={terms.first_dealer}
  />
{/if}
<Stepper label={t('scorer.stake')} least={1} most={MAX_STAKE} bind:value={terms.stake} />
<details>
  <summary>{t('pad.house_rules')} <Icon name="down" /></summary>
  <fieldset class="flow" disabled={started}>
    {#if started}<p class="soft">{t('pad.errors.started')}</p>{/if}
    <HouseRulesForm game={terms.game} bind:rules={terms.rules} />
  </fieldset>
</details>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2) var(--space-3);
  }

  p {
    grid-column: 1 / -1;
    font-size: var(--text-sm);
  }

  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--tap);
    border-top: 1px solid var(--line);
    font-weight: 600;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary :global(svg) {
    transform: rotate(180deg);
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
</style>
