<!-- Who plays, for what stake, and by which rules. -->
<script lang="ts">
  import { gameSpec } from '$games/spec';
  import type { PadTerms } from '$lib/api/schema';
  import RulesPicker from '$lib/rules/RulesPicker.svelte';
  import { t } from '$lib/i18n';
  import { Choice, IconButton, Stepper, TextField } from '$lib/ui';
  import { MAX_STAKE } from '$lib/scorer/address.svelte';

  interface Props {
    terms: PadTerms;
    /** Players can change places. */
    movable?: boolean;
    /** Once a hand is entered, the first dealer is settled. */
    started?: boolean;
  }

  let { terms = $bindable(), movable, started }: Props = $props();

  function swapWithNext(seat: number) {
    const { seating } = terms;
    const next = (seat + 1) % seating.length;
    [seating[seat], seating[next]] = [seating[next], seating[seat]];
  }
</script>

<div class="names">
  {#each terms.seating as player, seat (player)}
    <div class="player">
      <TextField
        label={t('pad.player', { number: seat + 1 })}
        required
        maxlength={16}
        autocomplete="off"
        bind:value={terms.names[player]}
      />
      {#if movable}
        <IconButton
          icon="sort"
          label={t('pad.swap', { name: terms.names[player] })}
          onclick={() => swapWithNext(seat)}
        />
      {/if}
    </div>
  {/each}
  <p class="soft">
    {t('pad.order')}{#if movable}<br />{t('pad.swap_hint')}{/if}
  </p>
</div>
{#if gameSpec(terms.game).hasDealer && !started}
  <Choice
    label={t('pad.first_dealer')}
    options={terms.names.map((name, value) => ({ value, label: name || `${value + 1}` }))}
    bind:value={terms.first_dealer}
  />
{/if}
<Stepper label={t('scorer.stake')} least={1} most={MAX_STAKE} bind:value={terms.stake} />
<RulesPicker game={terms.game} bind:rules={terms.rules} />

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2) var(--space-3);
  }

  .player {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
  }

  p {
    grid-column: 1 / -1;
    font-size: var(--text-sm);
  }
</style>
