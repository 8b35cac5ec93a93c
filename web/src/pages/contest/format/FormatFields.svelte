<!-- Everything that a director chooses. Once a round is drawn, the game and the scoring are `fixed`. -->
<script lang="ts">
  import type { ContestFormat } from '$lib/api/schema';
  import GameChoice from '$lib/hall/GameChoice.svelte';
  import { wordClock } from '$lib/hall/tables';
  import { t } from '$lib/i18n';
  import RulesPicker from '$lib/rules/RulesPicker.svelte';
  import { Choice, Stepper, Switch } from '$lib/ui';
  import ScoringFields from './ScoringFields.svelte';

  const [MOST_ROUNDS, MOST_HANDS, MOST_MINUTES] = [16, 64, 600];
  const CLOCKS = [15, 20, 30, 60];

  let { format = $bindable(), fixed }: { format: ContestFormat; fixed?: boolean } = $props();

  const online = $derived(format.venue === 'online');
  const limit = $derived(
    format.hands && format.minutes ? 'both' : format.hands ? 'hands' : 'minutes',
  );

  function choices<const Value extends string>(name: string, ...values: Value[]) {
    return {
      label: t(`contest.format.${name}.label`),
      options: values.map((value) => ({ value, label: t(`contest.format.${name}.${value}`) })),
    };
  }

  const words = (name: string) => ({
    label: t(`contest.format.${name}.label`),
    hint: t(`contest.format.${name}.hint`),
  });

  function chooseVenue(venue: ContestFormat['venue']) {
    format = { ...format, venue, duplicate: false, leftovers: 'sit_out' };
  }

  function chooseLimit(chosen: typeof limit) {
    format.hands = chosen === 'minutes' ? null : (format.hands ?? 8);
    format.minutes = chosen === 'hands' ? null : (format.minutes ?? 45);
  }
</script>

<div class="side-by-side">
  <div class="flow">
    {#if !fixed}
      <GameChoice
        bind:value={() => format.game, (game) => (format = { ...format, game, rules: {} })}
      />
      <Choice
        {...choices('venue', 'pads', 'online')}
        hint={t(`contest.format.venue.${format.venue}_hint`)}
        bind:value={() => format.venue, chooseVenue}
      />
    {/if}
    <Stepper
      label={t('contest.format.rounds')}
      least={1}
      most={MOST_ROUNDS}
      bind:value={format.rounds}
    />
    <Choice
      {...choices('limit', 'hands', 'minutes', 'both')}
      bind:value={() => limit, chooseLimit}
    />
    {#if format.hands}
      <Stepper
        label={t('contest.format.hands')}
        least={1}
        most={MOST_HANDS}
        bind:value={format.hands}
      />
    {/if}
    {#if format.minutes}
      <Stepper
        label={t('contest.format.minutes')}
        least={1}
        most={MOST_MINUTES}
        bind:value={format.minutes}
      />
    {/if}
    <Choice
      {...choices('seating', 'draw', 'swiss')}
      hint={t(`contest.format.seating.${format.seating}_hint`)}
      bind:value={format.seating}
    />
    <Switch {...words('final')} bind:checked={format.final} />
    <Switch {...words('check_in')} bind:checked={format.check_in} />
  </div>
  <div class="flow">
    {#if fixed}
      <p class="soft">{t('contest.errors.fixed')}</p>
    {:else}
      <RulesPicker game={format.game} bind:rules={format.rules} />
      <ScoringFields bind:format />
      {#if online}<Switch {...words('duplicate')} bind:checked={format.duplicate} />{/if}
    {/if}
    {#if online}
      <Choice {...choices('leftovers', 'sit_out', 'bots')} bind:value={format.leftovers} />
      <Choice
        label={t('room.clock.label')}
        options={CLOCKS.map((value) => ({ value, label: wordClock(value) }))}
        bind:value={format.clock}
      />
      <Switch {...words('aids')} bind:checked={format.aids} />
      {#if !format.duplicate}
        <Switch {...words('spectators')} bind:checked={format.spectators} />
      {/if}
    {/if}
  </div>
</div>
