<!-- Choosing house rules: a preset or a saved set first, and then what differs from it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { HouseRules } from '$games/board';
  import { toastFailure } from '$lib/api';
  import type { RuleSet } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button, Confirm, Icon } from '$lib/ui';
  import RuleControl from './RuleControl.svelte';
  import RuleSetOption from './RuleSetOption.svelte';
  import { SavedRules } from './saved.svelte';
  import SaveRules from './SaveRules.svelte';
  import { complete, differences, rulesOf } from './settings';
  import { wordDifferences } from './wording';

  interface Base {
    key: string;
    name: string;
    rules: HouseRules;
    /** None for a preset. */
    set?: RuleSet;
  }

  let { game, rules = $bindable() }: { game: string; rules: HouseRules } = $props();

  const group = $props.id();
  const saved = new SavedRules();
  // Without the saved sets, the presets and every rule can still be chosen.
  onMount(() => void saved.refresh().catch(() => {}));

  const bases: Base[] = $derived([
    ...Object.entries(session.game(game).presets).map(([preset, rules]) => ({
      key: `${game} ${preset}`,
      name: t(`house_rules.presets.${preset}`),
      rules,
    })),
    ...saved.of(game).map((set) => ({ key: set.id, ...set, set })),
  ]);

  /** The base stays put once the reader has touched anything; until then it is the nearest. */
  let chosen = $state<string>();
  const distance = (base: Base) => Object.keys(differences(game, rules, base.rules)).length;
  const base = $derived(
    bases.find(({ key }) => key === chosen) ??
      bases.reduce((best, each) => (distance(each) < distance(best) ? each : best)),
  );
  const settings = $derived(complete(game, rules));
  const changes = $derived(wordDifferences(game, rules, base.rules));
  let saving = $state(false);
  let removing = $state.raw<RuleSet>();

  function choose(from: Base, wanted = from.rules) {
    chosen = from.key;
    rules = complete(game, wanted);
  }

  const remove = ({ id }: RuleSet) =>
    saved.remove(id).then(() => (removing = undefined), toastFailure);
</script>

<div class="picker">
  <fieldset>
    <legend>{t('house_rules.choose')}</legend>
    {#each bases as each (each.key)}
      <RuleSetOption
        {group}
        name={each.name}
        summary={wordDifferences(game, each.rules) || t('house_rules.as_published')}
        checked={each === base}
        onchoose={() => choose(each)}
        onremove={each.set && (() => (removing = each.set))}
      />
    {/each}
  </fieldset>
  <details>
    <summary>{t('house_rules.adjust')} <Icon name="down" /></summary>
    <div class="flow">
      {#each rulesOf(game) as rule (rule.name)}
        <RuleControl
          {game}
          {rule}
          setting={settings[rule.name]}
          onchange={(setting) => choose(base, { ...settings, [rule.name]: setting })}
        />
      {/each}
      <small class="soft">{t('house_rules.examples_note')}</small>
    </div>
  </details>
  <!-- Below the controls, so that nothing moves from under a finger as it comes and goes. -->
  {#if changes}
    <p role="status">{t('house_rules.changed', { name: base.name, list: changes })}</p>
    <div class="cluster">
      <Button size="small" variant="jade" onclick={() => (saving = true)}>
        {t('house_rules.saved.title')}
      </Button>
      <Button size="small" onclick={() => choose(base)}>{t('house_rules.reset')}</Button>
    </div>
  {/if}
</div>

{#if saving}
  <SaveRules
    {game}
    {saved}
    rules={settings}
    name={base.set?.name ?? ''}
    onsaved={() => (chosen = undefined)}
    onclose={() => (saving = false)}
  />
{:else if removing}
  {const set = $derived(removing)}
  <Confirm
    title={t('house_rules.saved.remove_title')}
    text={t('house_rules.saved.remove_text', { name: set.name })}
    onconfirm={() => remove(set)}
    onclose={() => (removing = undefined)}
  />
{/if}

<style>
  .picker,
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 var(--space-1);
    font-weight: 600;
  }

  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--tap);
    font-weight: 600;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  details {
    border-bottom: 1px solid var(--line);
  }

  details[open] {
    padding-bottom: var(--space-2);
  }

  [open] summary :global(svg) {
    transform: rotate(180deg);
  }

  p,
  small {
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
