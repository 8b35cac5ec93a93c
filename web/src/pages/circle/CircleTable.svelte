<!-- One standing table: who sits at it, and the one thing that this member can do there. -->
<script lang="ts">
  import { sitDown } from '$lib/circles/circles';
  import { nameOf } from '$lib/hall/players';
  import { session } from '$lib/hall/session.svelte';
  import { summarise } from '$lib/hall/tables';
  import { t } from '$lib/i18n';
  import { wordDifferences } from '$lib/rules/wording';
  import { Button, Icon, Tag } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';
  import { emptySeats, type Shown } from './standing';

  let { circle, table, main }: { circle: string; table: Shown; main?: boolean } = $props();

  const { options, seats } = $derived(table);
  const missing = $derived(emptySeats(table));
  const ours = $derived(table.users.includes(session.me.id));
  const variant = $derived(main ? 'primary' : 'jade');
  const terms = $derived([summarise(options), wordDifferences(options.game, options.rules)]);
  const state = $derived(
    table.phase === 'waiting'
      ? t('circle.tables.missing', { missing })
      : t('table.hand', { number: table.hands_played + Number(table.phase === 'playing') }),
  );

  const sit = () => sitDown(circle, options.game, table.id);
</script>

<li class="paper">
  <div class="head">
    <h2>{t(`common.games.${options.game}`)}</h2>
    <Tag tone={missing && table.id ? 'jade' : undefined}>{state}</Tag>
  </div>
  <div class="seats">
    {#each seats as player, seat (seat)}
      {#if player}
        {const name = $derived(nameOf(player, seat))}
        <div class="seat">
          <span class="face">
            {#if player.level}<Icon name="bot" size="28px" />
            {:else}<Avatar {name} face={player.face} />{/if}
          </span>
          <span class="name">{player.level ? t('common.bot') : name}</span>
        </div>
      {:else}
        <button type="button" class="seat" tabindex="-1" aria-hidden="true" onclick={sit}>
          <span class="face empty"><Icon name="plus" size="22px" /></span>
          <span class="name">{t('circle.tables.empty')}</span>
        </button>
      {/if}
    {/each}
  </div>
  <small class="soft">{terms.filter(Boolean).join(' · ')}</small>
  <div class="ways">
    {#if ours}
      <Button size="large" {variant} href="/t/{table.id}">{t('circle.tables.return')}</Button>
    {:else if missing}
      <Button size="large" {variant} onclick={sit}>{t('circle.tables.sit')}</Button>
    {:else}
      {#if options.spectators}
        <Button icon="eye" href="/watch/{table.id}">{t('home.lobby.watch')}</Button>
      {/if}
      {#if seats.some((player) => player?.level)}
        <Button variant="jade" href="/t/{table.id}">{t('circle.tables.take_over')}</Button>
      {/if}
    {/if}
  </div>
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-3) var(--space-4);
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow);
  }

  .head {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    padding-inline: var(--space-1);
  }

  .head > :global(span) {
    flex: none;
    font-size: var(--text-sm);
  }

  h2 {
    font: 700 var(--text-xl) / 1.2 var(--font-display);
  }

  h2:lang(en) {
    font-size: var(--text-lg);
  }

  /* The table itself: felt in a wooden rim. */
  .seats {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 2px;
    padding: var(--space-3) var(--space-1) var(--space-2);
    border: 4px solid #8a5a33;
    border-radius: var(--radius-lg);
    background: radial-gradient(ellipse at 50% 30%, var(--jade-600), var(--jade-800));
    background-color: var(--jade-700);
    box-shadow: inset 0 2px 8px rgba(3, 20, 15, 0.5);
    color: var(--on-felt);
  }

  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    justify-items: center;
  }

  .face {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: clamp(48px, 14vw, 58px);
    height: clamp(48px, 14vw, 58px);
    border: 2px solid var(--paper);
    border-radius: 50%;
    background: var(--plate);
  }

  .empty {
    border: 2px dashed var(--jade-300);
    background: none;
  }

  button {
    color: var(--on-felt-soft);
  }

  .name {
    max-width: 100%;
    overflow: hidden;
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    padding-inline: var(--space-1);
    font-size: var(--text-sm);
    line-height: 1.3;
  }

  .ways {
    display: flex;
    gap: var(--space-2);
    margin-top: auto;
  }

  .ways > :global(*) {
    flex: 1 1 auto;
  }
</style>
