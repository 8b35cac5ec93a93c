<!-- A game's rules page: the sections of its `outline.json`, and then its house rules. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HouseRules } from '$games/board';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import RuleExample from './RuleExample.svelte';
  import { differences, rulesOf } from './settings';
  import { ruleName, settingHint, settingTag, wordDifferences } from './wording';

  /** Where a table changes the `rule`, the page says so in place of the `text`. */
  type Point = string | { text?: string; rule: string };

  interface Section {
    /** Its key in the catalogue `<game>_rules`, under which are its points' and figures' keys. */
    name: string;
    points: Point[];
    /** Pieces in notation. */
    figures?: Record<string, string | undefined>;
    insert?: string;
  }

  interface Props {
    game: string;
    outline: Section[];
    rules: HouseRules;
    figures: Snippet<[{ pieces: string; caption: string }[]]>;
    scoring: Snippet;
    examples: Snippet;
  }

  let { game, outline, rules, figures, scoring, examples }: Props = $props();

  const changed = $derived(differences(game, rules));
  const values = $derived(
    Object.fromEntries(Object.entries(rules).map(([rule, setting]) => [rule, String(setting)])),
  );
  const say = (key: string) => t(`${game}_rules.${key}`, values);
  const here = (rule: string) => t('manual.here', { tag: settingTag(game, rule, rules[rule]) });
</script>

<div class="manual">
  {#if Object.keys(changed).length}
    <p class="here">{t('house_rules.differs', { list: wordDifferences(game, rules) })}</p>
  {/if}
  <p class="soft">{say('intro')}</p>
  {#each outline as { name, points, figures: pictured, insert } (name)}
    <section>
      <h2>{say(`${name}.title`)}</h2>
      {#if pictured}
        {@render figures(
          Object.entries(pictured).map(([figure, pieces = '']) => ({
            pieces,
            caption: say(`${name}.figures.${figure}`),
          })),
        )}
      {/if}
      {#if points.length}
        <ul>
          {#each points as point (point)}
            {#if typeof point === 'string'}
              <li>{say(`${name}.${point}`)}</li>
            {:else if point.rule in changed}
              <li class="here">
                <b>{here(point.rule)}</b>
                {settingHint(game, point.rule, rules[point.rule])}
              </li>
            {:else if point.text}
              <li>{say(`${name}.${point.text}`)}</li>
            {/if}
          {/each}
        </ul>
      {/if}
      {#if insert === 'scoring'}
        {@render scoring()}
      {:else if insert === 'examples'}
        {#if Object.keys(changed).length}<p class="soft">{t('manual.published')}</p>{/if}
        {@render examples()}
      {/if}
    </section>
  {/each}
  <section>
    <h2>{t('manual.house_rules')}</h2>
    <p>
      {t('manual.chosen', {
        name: t('house_rules.presets.local'),
        list: wordDifferences(game, session.game(game).presets.local),
      })}
      {t('manual.saving')}
    </p>
    <p class="soft">{t('house_rules.examples_note')}</p>
    <dl>
      {#each rulesOf(game) as rule (rule.name)}
        {const setting = $derived(rules[rule.name])}
        <dt>{ruleName(game, rule.name)}</dt>
        <dd>
          <p class="soft">{settingHint(game, rule.name, setting === false || setting)}</p>
          <RuleExample {game} {rule} {setting} />
        </dd>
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

  .here {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--jade-100);
    color: var(--jade-700);
  }

  dt {
    font-weight: 700;
  }

  dd + dt {
    margin-top: var(--space-3);
  }
</style>
