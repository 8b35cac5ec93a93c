<!-- Cards as each rank over its number, for where the cards themselves would be too small to read. -->
<script lang="ts">
  import { grouped, rankOf } from './cards';
  import { rankSign } from './names';

  let { cards, gold }: { cards: readonly string[]; gold: readonly string[] } = $props();
</script>

<span class="tally">
  {#each grouped(cards, rankOf) as [card, ...more] (card)}
    <span class={['rank', { gold: gold.includes(card), red: card === 'R' }]}>
      <b>{rankSign(rankOf(card))}</b>
      <span>{more.length + 1}</span>
    </span>
  {/each}
</span>

<style>
  .tally {
    display: flex;
    gap: 1px;
    min-width: 0;
    font-size: var(--text-xs);
    line-height: 16px;
    text-align: center;
    white-space: nowrap;
  }

  .rank {
    display: grid;
    justify-content: center;
    width: 26px;
    min-width: 0;
    border-radius: 3px;
    background: linear-gradient(var(--face, var(--ivory)) 55%, var(--jade-950) 55%);
    box-shadow: var(--shadow-piece);
    color: var(--on-felt);
  }

  b {
    color: var(--ink);
    font-size: 15px;
    letter-spacing: -0.06em;
    line-height: 18px;
  }

  .gold {
    --face: var(--gold-light);
  }

  .red b {
    color: var(--cinnabar);
  }
</style>
