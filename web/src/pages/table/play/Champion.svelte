<!-- Who won the match, if anyone is ahead. Those who tie share it. -->
<script lang="ts">
  import type { Room } from '$lib/api/schema';
  import { nameOf } from '$lib/hall/players';
  import { signed, t } from '$lib/i18n';
  import { Icon } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';

  let { room, live }: { room: Room; live: boolean } = $props();

  const best = $derived(Math.max(0, ...room.entrants.map(({ total }) => total)));
  const winners = $derived(room.entrants.filter(({ total }) => best && total === best));
  const names = $derived(winners.map((each) => nameOf(each, each.seat)));
  const picture = import('$table/moments/Laurels.svelte').catch(() => null);
</script>

{#if winners.length}
  <div class="champion">
    <div class="picture" aria-hidden="true">
      {#await picture then laurels}
        {#if laurels}
          <laurels.default {live}>
            {#if winners.length === 1}
              <Avatar name={names[0]} face={winners[0].face} seat={winners[0].seat} />
            {:else}
              <Icon name="trophy" size="100%" />
            {/if}
          </laurels.default>
        {/if}
      {/await}
    </div>
    <p>
      <b>{t('table.standings.titles.winner', { count: winners.length })}</b>
      <bdi>{names.join(t('common.comma'))} {signed(best)}</bdi>
    </p>
  </div>
{/if}

<style>
  .champion {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-5);
    align-items: center;
    justify-content: center;
    margin-bottom: var(--space-3);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--jade-900) radial-gradient(var(--jade-700), var(--jade-950));
    color: var(--gold-light);
  }

  .picture {
    flex: none;
    align-self: flex-start;
    width: 12em;
    height: 6em;
    font-size: min(6vw, 3.2vh, 26px);
  }

  p {
    padding: var(--space-1) var(--space-2);
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    font: 700 var(--text-xl) / 1.2 var(--font-display);
  }

  bdi {
    color: var(--on-felt);
    font-weight: 600;
  }
</style>
