<!-- One game's puzzle of the day, as a link on paper, with how the reader's answer went. -->
<script lang="ts">
  import type { DailyPuzzle } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { inHall } from '$lib/root';
  import { Icon, Tag } from '$lib/ui';

  let { daily, name }: { daily: DailyPuzzle; name: string } = $props();

  const { id, kind, difficulty, grade } = $derived(daily);
</script>

<a href={inHall(`/puzzles/${id}`)}>
  <span class="words">
    <b>{name}</b>
    <small class="soft">{t(`puzzles.kinds.${kind}`)} · {t(`puzzles.levels.${difficulty}`)}</small>
  </span>
  <Tag tone={!grade ? 'gold' : grade === 'wrong' ? undefined : 'jade'}>
    {t(`puzzles.daily.${!grade ? 'open' : grade === 'wrong' ? 'missed' : 'solved'}`)}
  </Tag>
  <Icon name="forward" />
</a>

<style>
  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--tap);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--paper-dark);
    color: inherit;
    text-decoration: none;
  }

  a > :global(*) {
    flex: none;
  }

  a > .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.3;
  }
</style>
