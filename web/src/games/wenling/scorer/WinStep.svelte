<!-- Who dealt, who won, and how. -->
<script lang="ts">
  import type { HouseRules } from '$games/board';
  import { t } from '$lib/i18n';
  import { Button, Choice, Panel, Switch } from '$lib/ui';
  import { seatOptions } from '$lib/scorer/seats';
  import { furthestStep, HOWS, needsGiver, type Draft } from './draft';

  interface Props {
    draft: Draft;
    names: readonly string[];
    rules: HouseRules;
  }

  let { draft = $bindable(), names, rules }: Props = $props();

  const seats = $derived(seatOptions(names));

  /** Forget what the latest answer has made meaningless. */
  function tidy() {
    if (draft.how === 'tuitu') draft.tile = null;
    const mayHaveGiver =
      needsGiver(draft) || (draft.how === 'dihu' && draft.giver === draft.dealer);
    if (!mayHaveGiver || draft.giver === draft.winner) draft.giver = null;
  }
</script>

<Panel>
  <Choice label={t('scorer.dealer')} options={seats} bind:value={draft.dealer} onchange={tidy} />
  <Choice label={t('scorer.winner')} options={seats} bind:value={draft.winner} onchange={tidy} />
  <div class="hows">
    <Choice
      label={t('scorer.how')}
      options={HOWS.map((value) => ({ value, label: t(`scorer.hows.${value}`) }))}
      bind:value={draft.how}
      onchange={tidy}
    />
  </div>
  {#if needsGiver(draft)}
    <Choice
      label={t(`scorer.givers.${draft.how}`)}
      options={seats.filter(({ value }) => value !== draft.winner)}
      bind:value={draft.giver}
    />
    {#if rules.pay_for_all}
      <Switch
        label={t('scorer.late.label')}
        hint={t('scorer.late.hint')}
        bind:checked={draft.late}
      />
    {/if}
  {:else if draft.how === 'dihu'}
    <Switch
      label={t('scorer.first_discard')}
      checked={draft.giver !== null}
      onchange={(claimed) => (draft.giver = claimed ? draft.dealer : null)}
    />
  {/if}
  <Button
    variant="primary"
    size="large"
    disabled={furthestStep(draft) === 'win'}
    onclick={() => (draft.step = 'tiles')}
  >
    {t('scorer.next_step')}
  </Button>
</Panel>

<style>
  .hows :global(.options label) {
    flex: 0 0 25%;
    min-width: 0;
  }

  .hows:lang(en) :global(.options label span) {
    padding: 0;
    font-size: min(var(--text-md), 4.2vw);
  }
</style>
