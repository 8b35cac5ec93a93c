<!-- Everything that a room's owner chooses. -->
<script lang="ts">
  import type { Options } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Choice, Switch } from '$lib/ui';
  import GameChoice from './GameChoice.svelte';
  import HouseRulesForm from '$lib/rules/HouseRulesForm.svelte';
  import SpeedChoice from './SpeedChoice.svelte';
  import { wordClock, wordHands } from './tables';

  const HANDS = [1, 4, 8, 16, null];
  const STAKES = [1, 2, 5, 10, 100];
  const CLOCKS = [null, 15, 30, 60];

  let { options = $bindable() }: { options: Options } = $props();

  function chooseGame(game: string) {
    options.game = game;
    options.rules = {};
  }
</script>

<GameChoice bind:value={() => options.game, chooseGame} />
<div class="side-by-side">
  <div class="flow">
    <Choice
      label={t('room.hands.label')}
      options={HANDS.map((value) => ({ value, label: value ? String(value) : wordHands(value) }))}
      bind:value={options.hands}
    />
    <Choice
      label={t('room.stake.label')}
      hint={t('room.stake.hint')}
      options={STAKES.map((value) => ({ value, label: String(value) }))}
      bind:value={options.stake}
    />
    <Choice
      label={t('room.clock.label')}
      hint={t('room.clock.hint')}
      options={CLOCKS.map((value) => ({ value, label: wordClock(value) }))}
      bind:value={() => options.clock ?? null, (clock) => (options.clock = clock)}
    />
    <SpeedChoice bind:value={options.speed} />
  </div>
  <div class="flow">
    <section class="flow">
      <h2>{t('room.house_rules_title')}</h2>
      <HouseRulesForm game={options.game} bind:rules={options.rules} />
    </section>
    {#each ['spectators', 'public', 'advice'] as const as name (name)}
      <Switch
        label={t(`room.switches.${name}.label`)}
        hint={t(`room.switches.${name}.hint`)}
        bind:checked={options[name]}
      />
    {/each}
  </div>
</div>

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-light);
  }

  h2 {
    font: 700 var(--text-lg) / 1.2 var(--font-display);
  }
</style>
