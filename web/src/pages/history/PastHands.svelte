<!-- The hands of one match. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import Paged, { type PageQuery } from '$lib/hall/Paged.svelte';
  import { t } from '$lib/i18n';
  import { Button, Points, Tag } from '$lib/ui';

  let { match }: { match: string } = $props();

  const load = (page: PageQuery) =>
    ask(api.GET('/api/me/hands', { params: { query: { match, ...page } } }));
</script>

<Paged limit={20} older={t('history.older')} {load}>
  {#snippet children(hand)}
    <li>
      <span class="points"><Points value={hand.scores[hand.seat]} /></span>
      <div class="about">
        <small class="soft">
          {t('history.when', { time: new Date(hand.finished_at * 1000) })} ·
          {t('room.stake.of', { stake: hand.stake })}
          {#if hand.ranked}<Tag>{t('history.ranked')}</Tag>{/if}
        </small>
      </div>
      <div class="links">
        <Button size="small" href="/replay/{hand.id}">{t('history.replay')}</Button>
        <Button size="small" href="/review/{hand.id}">{t('history.review')}</Button>
      </div>
    </li>
  {/snippet}
</Paged>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    padding: var(--space-2) 0;
    border-top: 1px dashed var(--line);
  }

  .points {
    min-width: 3em;
  }

  .about {
    flex: 1 1 5rem;
    min-width: 0;
    line-height: 1.35;
  }

  .links {
    display: flex;
    gap: var(--space-1);
    margin-left: auto;
  }
</style>
