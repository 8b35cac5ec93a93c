<!-- Everything that a room's owner chooses. -->
<script lang="ts">
  import type { Options } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Choice, Switch } from '$lib/ui';
  import GameChoice from './GameChoice.svelte';
  import RulesPicker from '$lib/rules/RulesPicker.svelte';
  import MatchLength from './MatchLength.svelte';
  import { session } from './session.svelte';
  import SpeedChoice from './SpeedChoice.svelte';
  import { wordClock } from './tables';

  const STAKES = [1, 2, 5, 10, 100];
  const CLOCKS = [null, 15, 30, 60];

  /** A circle's options are `lasting`: for one game, on any evening, and never public. */
  let { options = $bindable(), lasting }: { options: Options; lasting?: boolean } = $props();

  // A room that was public before the door was shut keeps its switch, to turn it off.
  const mayList = session.hallIsOpen || options.public;
  const switches = $derived(
    (['spectators', 'public', 'advice'] as const).filter(
      (name) => name !== 'public' || (mayList && !lasting),
    ),
  );

  function chooseGame(game: string) {
    options.game = game;
    options.rules = {};
  }
</script>

{#if !lasting}<GameChoice bind:value={() => options.game, chooseGame} />{/if}
<div class="side-by-side">
  <div class="flow">
    <MatchLength {lasting} bind:options />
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
    <RulesPicker game={options.game} bind:rules={options.rules} />
    {#each switches as name (name)}
      <Switch
        label={t(`room.switches.${name}.label`)}
        hint={t(`room.switches.${name}.hint`)}
        bind:checked={options[name]}
      />
    {/each}
  </div>
</div>
