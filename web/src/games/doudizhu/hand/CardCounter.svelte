<!-- 记牌器: how many of each rank the other three may still hold. -->
<script lang="ts">
  import type { UnseenRank } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { rankName, rankSign } from '../pieces/names';

  let { unseen }: { unseen: readonly UnseenRank[] } = $props();
</script>

<ul aria-label={t('doudizhu_table.counter.name')}>
  {#each unseen as { rank, count } (rank)}
    <li class={{ gone: !count }}>
      <span aria-hidden="true">{rankSign(rank)}</span>
      <span class="visually-hidden">{rankName(rank)}</span>
      <b>{count}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    width: 25em;
    height: var(--counter-height, 34px);
    padding: 0;
    overflow: hidden;
    border-radius: var(--radius-sm);
    background: var(--paper);
    box-shadow: var(--shadow-piece);
    color: var(--ink);
    font-size: var(--counter-text, max(13px, var(--text-xs)));
    line-height: calc(var(--counter-height, 34px) / 2);
    list-style: none;
    text-align: center;
    white-space: nowrap;
  }

  li {
    position: relative;
    display: grid;
    flex: 1 1 0;
  }

  li + li {
    border-left: 1px solid var(--paper-line);
  }

  span {
    background: var(--paper-dark);
    font-weight: 600;
  }

  b {
    color: var(--jade-700);
    font-weight: 800;
  }

  .gone b {
    color: var(--ink-soft);
    font-weight: 300;
  }
</style>
