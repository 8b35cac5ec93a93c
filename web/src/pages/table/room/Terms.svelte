<!-- What a table has agreed on. -->
<script lang="ts">
  import { wordRule } from '$games/index';
  import type { Room } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { summarise } from '$lib/hall/tables';
  import { t } from '$lib/i18n';
  import { Tag } from '$lib/ui';

  let { room }: { room: Room } = $props();

  const { game, rules } = $derived(room.options);
  const unusual = $derived(
    session.game(game).rules.filter((rule) => (rules[rule.name] ?? rule.default) !== rule.default),
  );

  function wordSetting(rule: string): string {
    const name = wordRule(game, rule, 'name');
    if (rules[rule] === true) return name;
    return `${name} · ${wordRule(game, rule, `choices.${rules[rule]}`)}`;
  }
</script>

<div>
  <p>{summarise(room.options)}</p>
  <p class="tags">
    {#each unusual as { name } (name)}
      <Tag tone="jade">{wordSetting(name)}</Tag>
    {:else}
      <Tag>{t('room.usual_rules')}</Tag>
    {/each}
    {#each ['spectators', 'public', 'advice'] as const as name (name)}
      {#if room.options[name]}<Tag>{t(`room.switches.${name}.label`)}</Tag>{/if}
    {/each}
    {#if room.spectators}
      {const count = $derived(room.spectators)}
      <Tag>
        {room.options.spectators ? t('room.watchers', { count }) : t('room.waiting', { count })}
      </Tag>
    {/if}
  </p>
</div>

<style>
  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
