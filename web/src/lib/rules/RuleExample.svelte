<!-- A house rule's worked example: what one hand comes to under each setting. -->
<script lang="ts">
  import type { Setting } from '$games/board';
  import { gameSpec } from '$games/spec';
  import { t } from '$lib/i18n';
  import type { Rule } from './settings';
  import { settingLabel } from './wording';

  let { game, rule, setting }: { game: string; rule: Rule; setting: Setting } = $props();

  const figures = $derived(gameSpec(game).houseRules[rule.name]);
  const worked = $derived(rule.choices.filter((choice) => String(choice) in figures));
</script>

<div class="example">
  <p>{t(`house_rules.${game}.${rule.name}.example`)}</p>
  {#if worked.length}
    <p class="figures">
      {#each worked as choice (choice)}
        <span class={{ chosen: choice === setting }}>
          {settingLabel(game, rule.name, choice)} → <b>{figures[String(choice)]}</b>
        </span>
      {/each}
    </p>
  {/if}
</div>

<style>
  .example {
    padding: var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--paper-light);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    line-height: 1.5;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    margin-top: var(--space-1);
  }

  span {
    padding: 0 0.5em;
    border-radius: var(--radius-pill);
  }

  .chosen {
    background: var(--jade-100);
    color: var(--jade-700);
  }
</style>
