<!-- One table in a list: what it plays, who sits there, and the ways in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TableSummary } from '$lib/api/schema';
  import { nameOf, wordLevel } from '$lib/hall/players';
  import { summarise } from '$lib/hall/tables';
  import { t } from '$lib/i18n';
  import { wordDifferences } from '$lib/rules/wording';
  import { Icon, Tag } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';

  let { table, children }: { table: TableSummary; children: Snippet } = $props();

  const names = $derived(table.seats.map((player, seat) => player && nameOf(player, seat)));
  const level = $derived(table.seats.find((player) => player?.level)?.level);
  /** What tells one table of bots from another. */
  const againstBots = $derived([
    t('home.bots', { level: wordLevel(level ?? 'normal') }),
    ...(table.kind === 'solo' ? [t('table.hand', { number: table.hands_played + 1 })] : []),
    wordDifferences(table.options.game, table.options.rules),
  ]);
</script>

<li class="paper">
  <div class="seats" aria-hidden="true">
    {#each names as name, seat (seat)}
      <span>
        {#if table.seats[seat]?.bot}<Icon name="bot" size="18px" />
        {:else if name}<Avatar {name} face={table.seats[seat]?.face} {seat} />{/if}
      </span>
    {/each}
  </div>
  <div class="about">
    <p>
      <b>{t(`common.games.${table.options.game}`)}</b>
      <Tag>
        {table.kind === 'practice' ? t('table.practice.label') : t(`home.phases.${table.phase}`)}
      </Tag>
      {#if table.contest}
        <Tag tone="jade">
          {t('table.contest.title', { round: table.contest.round, table: table.contest.table })}
        </Tag>
      {/if}
    </p>
    {#if table.kind === 'solo' || table.kind === 'practice'}
      <small class="soft terms">{againstBots.filter(Boolean).join(' · ')}</small>
    {:else}
      <small class="soft names">{names.filter(Boolean).join(t('common.comma'))}</small>
      <small class="soft">{summarise(table.options)}</small>
    {/if}
  </div>
  <div class="ways">{@render children()}</div>
</li>

<style>
  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
  }

  .seats {
    display: grid;
    grid-template: 24px 24px / 24px 24px;
    gap: 2px;
  }

  .seats span {
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: var(--paper-dark);
  }

  .about {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.35;
    word-break: keep-all;
  }

  .names {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .terms {
    overflow-wrap: anywhere;
  }

  .ways {
    display: flex;
    flex: none;
    gap: var(--space-1);
  }

  @media (max-width: 480px) {
    .seats {
      display: none;
    }
  }
</style>
