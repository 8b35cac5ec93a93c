<!-- One house rule: its control, what its setting means, and its example. -->
<script lang="ts">
  import type { Setting } from '$games/board';
  import { Choice, Switch } from '$lib/ui';
  import RuleExample from './RuleExample.svelte';
  import type { Rule } from './settings';
  import { ruleName, settingHint, settingLabel } from './wording';

  interface Props {
    game: string;
    rule: Rule;
    setting: Setting;
    onchange: (setting: Setting) => void;
  }

  let { game, rule, setting, onchange }: Props = $props();

  const label = $derived(ruleName(game, rule.name));
  const options = $derived(
    rule.choices.map((value) => ({ value, label: settingLabel(game, rule.name, value) })),
  );
</script>

<div>
  {#if typeof setting === 'boolean'}
    <Switch {label} hint={settingHint(game, rule.name, true)} checked={setting} {onchange} />
  {:else}
    <Choice
      {label}
      hint={settingHint(game, rule.name, setting)}
      {options}
      value={setting}
      {onchange}
    />
  {/if}
  <RuleExample {game} {rule} {setting} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
</style>
