<!-- The frame of a game's rules page: its sections, and then its house rules. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Snippet } from 'svelte';
  import type { HouseRules } from '$games/board';

  interface Props {
    /** The catalogue game that words the house rules, and their names. */
    game: string;
    houseRules: readonly string[];
    /** Those in force, when the page is opened from a table. */
    rules?: HouseRules;
    children: Snippet;
  }

  let { game, houseRules, rules, children }: Props = $props();

  function setting(name: string, value: boolean | string): string {
    if (typeof value === 'string') return t(`house_rules.${game}.${name}.choices.${value}`);
    return t(value ? 'manual.on' : 'manual.off');
  }
</script>

<div class="manual">
  {@render children()}
  <section>
    <h2>{t('manual.house_rules')}</h2>
    <p>{t('manual.chosen')}</p>
    <dl>
      {#each houseRules as name (name)}
        <dt>
          {t(`house_rules.${game}.${name}.name`)}
          {#if rules}<span>{t('manual.here', { setting: setting(name, rules[name]) })}</span>{/if}
        </dt>
        <dd class="soft">{t(`house_rules.${game}.${name}.hint`)}</dd>
      {/each}
    </dl>
  </section>
</div>

<style>
  .manual,
  .manual :global(section) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .manual {
    gap: var(--space-5);
    line-height: 1.65;
  }

  .manual :global(h2) {
    padding-left: var(--space-2);
    border-left: 4px solid var(--cinnabar);
    font-size: var(--text-lg);
  }

  .manual :global(section > ul) {
    display: grid;
    gap: var(--space-2);
    padding-left: 1.2em;
  }

  .manual :global(li::marker) {
    color: var(--jade-500);
  }

  dt {
    font-weight: 700;
  }

  dd + dt {
    margin-top: var(--space-2);
  }

  span {
    padding: 0.1em 0.6em;
    border-radius: var(--radius-pill);
    background: var(--jade-100);
    color: var(--jade-700);
    font-size: var(--text-sm);
    white-space: nowrap;
  }
</style>
