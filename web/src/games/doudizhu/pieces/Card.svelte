<!-- One card, as wide as the font size. Whatever holds it gives it a name. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { BACK, isJoker, rankOf, suitOf } from './cards';
  import { PIP_SCALES, PIPS, RANK_STROKES, SUIT_SHAPES } from './glyphs';

  const ART: Record<string, string> = {
    J: 'jack',
    Q: 'queen',
    K: 'king',
    B: 'small-joker',
    R: 'big-joker',
    [BACK]: 'back',
  };

  interface Props {
    card: string;
    /** Only the corner index, for where a whole card would be too small to read. */
    slim?: boolean;
    /** Under another card, where slivers of its picture would only crowd the indices. */
    covered?: boolean;
  }

  let { card, slim = false, covered = false }: Props = $props();

  const rank = $derived(rankOf(card));
  const pictured = $derived(card === BACK || !(slim || covered));
  const art = $derived(pictured && ART[rank]);
  const pips = $derived((pictured && PIPS[rank]) || []);
  const shape = $derived(SUIT_SHAPES[suitOf(card) || card]);
</script>

<span class={['card', art, { slim, red: /[♥♦R]/.test(card) }]}>
  <svg viewBox={slim ? '0 3 35 66' : '0 0 100 140'} aria-hidden="true">
    {#if isJoker(card)}
      {const letters = $derived([...t(`doudizhu_table.joker_index.${card}`)])}
      {#if letters.length > 2}
        <!-- A spelt word does not say which joker it is, so the emblem leads. -->
        <path d={shape} transform="translate(17 23) scale(1.2)" />
        {#each slim ? [] : letters as letter, index (index)}
          <text x="17" y={57 + index * 18} font-size="20" data-art>{letter}</text>
        {/each}
      {:else}
        <path d={shape} transform="translate(17 {slim ? 56 : 98})" />
        {#each slim ? [letters[0]] : letters as letter, index (index)}
          <text y={38 + index * 36} font-size="39" transform="translate(17) scale(0.76 1)">
            {letter}
          </text>
        {/each}
      {/if}
    {:else if card !== BACK}
      <path class="rank" d={RANK_STROKES[rank]} transform="translate(8 10)" data-lettering />
      <path d={shape} transform="translate(17 55)" />
      {#each pips as [across, down], index (index)}
        {const scale = $derived((PIP_SCALES[rank] ?? 1.1) * (down > 0 ? -1 : 1))}
        <path d={shape} transform="translate({63 + across} {70 + down}) scale({scale})" />
      {/each}
    {/if}
    {#if art && card !== BACK}
      <rect x="33" y="8" width="62" height="124" />
    {/if}
  </svg>
</span>

<style>
  .card {
    display: block;
    flex: none;
    width: var(--cut-width, 1em);
    height: var(--cut-height, 1.4em);
    border-radius: 0.075em;
    background:
      var(--art, none) 86.8% 50% / 62% auto no-repeat,
      var(--face, linear-gradient(#fffefa 35%, #f3e9d2));
    box-shadow:
      var(--rim, 0 0 0 0.5px rgba(60, 45, 20, 0.55)),
      -0.02em 0.015em 0.06em rgba(40, 28, 8, 0.38);
    color: #1f2226;
  }

  .red {
    color: #c2261c;
  }

  .jack {
    --art: url('./art/jack.svg');
  }

  .queen {
    --art: url('./art/queen.svg');
  }

  .king {
    --art: url('./art/king.svg');
  }

  .small-joker {
    --art: url('./art/small-joker.svg');
  }

  .big-joker {
    --art: url('./art/big-joker.svg');
  }

  .back {
    background: url('./art/back.svg') center / 100% no-repeat var(--ivory);
  }

  .slim {
    width: 0.35em;
    height: 0.66em;
    border-radius: 0.05em;
  }

  .slim svg {
    width: 100%;
    height: 100%;
  }

  svg {
    display: block;
    width: 1em;
    height: 1.4em;
    fill: currentColor;
  }

  .rank {
    fill: none;
    stroke: currentColor;
    stroke-width: 4.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  text {
    font-family: var(--font);
    font-weight: 800;
    text-anchor: middle;
  }

  rect {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.8;
  }
</style>
