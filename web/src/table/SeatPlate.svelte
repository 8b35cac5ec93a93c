<!-- Who sits here, how they stand, and whether it is their turn. -->
<script lang="ts">
  import type { Clock, Player } from '$games/board';
  import { signed, t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import type { Snippet } from 'svelte';
  import Avatar from './Avatar.svelte';
  import Chip from './Chip.svelte';
  import TurnRing from './TurnRing.svelte';

  interface Props {
    seat: number;
    player: Player;
    /** Its side or wind; `gold` is for the landlord or the dealer. */
    role?: string;
    gold?: boolean;
    /** How many pieces it holds, the same in words, and whether that is cause for alarm. */
    count?: number;
    countLabel?: string;
    low?: boolean;
    turn: boolean;
    clock: Clock | null;
    /** `mirrored` is a row with the portrait on the right. */
    layout?: 'row' | 'mirrored' | 'column';
    /** Of the portrait, in pixels. */
    size?: number;
    /** Drawn over the portrait. */
    crest?: Snippet;
    /** What it holds, drawn beside the portrait. */
    pieces?: Snippet;
    /** Keep the facts to one line. */
    brief?: boolean;
    /** More chips. */
    children?: Snippet;
  }

  let {
    seat,
    player,
    role,
    gold = false,
    count,
    countLabel,
    low = false,
    turn,
    clock,
    layout = 'row',
    size = 48,
    crest,
    pieces,
    brief = false,
    children,
  }: Props = $props();
</script>

<div
  class={['plate', layout, { turn, gold, brief, holding: pieces, counted: count !== undefined }]}
  style:--portrait="{size}px"
  role="group"
  aria-label={player.name}
  aria-current={turn}
>
  <div class="portrait" data-speaker={seat} data-piece data-overlaps>
    <span class={['face', { away: player.away }]}>
      <Avatar name={player.name} face={player.face} {seat} />
    </span>
    {#if turn}<TurnRing clock={clock?.seat === seat ? clock : null} />{/if}
    {@render crest?.()}
    {#if pieces}<span class="pieces">{@render pieces()}</span>{/if}
    {#if count !== undefined}
      <b class={['count', { low }]} role="img" aria-label={countLabel ?? `${count}`}>{count}</b>
    {/if}
    {#if player.away || player.autopilot}
      <Chip tone="paper" class="absence">{t(player.away ? 'seat.away' : 'seat.autopilot')}</Chip>
    {/if}
  </div>
  <div class="words">
    <p class="name">
      {#if player.bot}
        <span role="img" aria-label={t('seat.bot')}><Icon name="bot" size="1.1em" /></span>
      {/if}
      <bdi title={player.name}>{player.name}</bdi>
    </p>
    <p class="facts">
      {#if role}<Chip tone={gold ? 'gold' : 'plain'}>{role}</Chip>{/if}
      <span class="total">
        <span class="visually-hidden">{t('seat.total')}</span>
        {signed(player.total)}
      </span>

      {@render children?.()}
    </p>
  </div>
</div>

<style>
  .plate {
    position: relative;
    display: flex;
    gap: calc(var(--portrait) * 0.16 + 5px);
    align-items: center;
    min-width: 0;
    max-width: 100%;
  }

  .mirrored {
    flex-direction: row-reverse;
  }

  .mirrored .name,
  .mirrored .facts {
    justify-content: flex-end;
  }

  .mirrored .count {
    right: auto;
    left: -0.55em;
  }

  .portrait :global(.absence) {
    position: absolute;
    top: 0;
    left: 50%;
    padding: 0 0.35em;
    box-shadow: var(--shadow-piece);
    transform: translate(-50%, -25%);
  }

  .column {
    flex-direction: column;
    gap: 6px;
  }

  .portrait {
    position: relative;
    flex: none;
    width: var(--portrait);
    height: var(--portrait);
    border-radius: 50%;
    box-shadow:
      0 0 0 2px var(--jade-300),
      0 3px 8px 1px rgba(3, 20, 15, 0.55);
  }

  .gold .portrait {
    box-shadow:
      0 0 0 2.5px var(--gold),
      0 3px 8px 1px rgba(3, 20, 15, 0.55);
  }

  .holding .portrait {
    margin-right: calc(var(--portrait) * 1.05);
  }

  .pieces {
    position: absolute;
    bottom: -2px;
    left: 96%;
    width: 112%;
  }

  .face {
    display: block;
    height: 100%;
  }

  .away {
    filter: grayscale(1) brightness(0.7);
  }

  .count {
    position: absolute;
    right: -0.55em;
    bottom: -0.2em;
    min-width: 1.45em;
    padding: 0.1em;
    border-radius: 0.25em;
    background: var(--ivory);
    box-shadow:
      1.5px 1.5px 0 var(--paper-line),
      var(--shadow);
    color: var(--ink);
    font-size: max(var(--text-xs), var(--portrait) * 0.24);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .low {
    background: var(--cinnabar);
    color: #fff;
    animation: alarm 0.5s ease-in-out 6 alternate;
  }

  .words {
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
    max-width: 100%;
  }

  .name {
    display: flex;
    gap: 0.2em;
    align-items: center;
    font-size: var(--name-text, var(--text-sm));
    font-weight: 600;
  }

  .name span {
    color: var(--on-felt-soft);
  }

  bdi {
    max-width: 9em;
    overflow: hidden;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* A shadow, so that nothing moves as the turn goes round. */
  .turn bdi {
    border-radius: 0.3em;
    background: var(--paper);
    box-shadow: 0 0 0 2px var(--paper);
    color: var(--ink);
    text-shadow: none;
  }

  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 5px;
    align-items: center;
  }

  .column .name,
  .column .facts {
    justify-content: center;
  }

  .total {
    color: var(--on-felt-soft);
    font-size: var(--chip-text, var(--text-xs));
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }

  .brief {
    row-gap: 4px;
  }

  .brief .words {
    gap: 2px;
  }

  /* The padding keeps the tails of letters, and takes no room. */
  .brief bdi {
    margin-bottom: -0.12em;
    padding-bottom: 0.12em;
    line-height: 1.15;
  }

  .brief.column .name {
    padding: 0 3px;
  }

  /* Clear of the clock, which fills a small portrait. */
  .brief.counted .portrait {
    margin-right: 10px;
  }

  .brief .count {
    right: -16px;
  }

  .brief .facts {
    flex-wrap: nowrap;
  }

  .brief .facts > :global(.chip) {
    display: block;
    flex-shrink: 1000;
  }

  .brief .facts > :global(.chip),
  .brief .total {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  /* Right beside the count, a total would read as its last digit. */
  .counted .total:first-child {
    margin: 0 0.6em;
  }

  @keyframes alarm {
    to {
      transform: scale(1.25);
    }
  }
</style>
