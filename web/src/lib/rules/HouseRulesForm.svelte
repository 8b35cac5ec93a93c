<!-- A control for each of a game's house rules, with what it means. -->
<script lang="ts">
  import { wordRule } from './wording';
  import type { HouseRules } from '$games/board';
  import { Choice, Switch } from '$lib/ui';
  import { session } from '$lib/hall/session.svelte';

  let { game, rules = $bindable() }: { game: string; rules: HouseRules } = $props();
</script>

{#each session.game(game).rules as rule (rule.name)}
  {const words = $derived({
    label: wordRule(game, rule.name, 'name'),
    hint: wordRule(game, rule.name, 'hint'),
  })}
  {const setting = $derived(rules[rule.name] ?? rule.default)}
  {const onchange = (value: boolean | string) => (rules = { ...rules, [rule.name]: value })}
  {#if typeof setting === 'boolean'}
    <Switch {...words} checked={setting} {onchange} />
  {:else}
    <Choice
      {...words}
      options={rule.choices.map((value) => ({
        value,
        label: wordRule(game, rule.name, `choices.${value}`),
      }))}
      value={setting}
      {onchange}
    />
  {/if}
{/each}
