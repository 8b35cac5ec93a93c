<!-- One throw of two dice, each with its 1 and 4 in red, as Chinese dice have. -->
<script lang="ts">
  import { disc, INK } from '../pieces/art/pen';

  /** Of each face, the cells of a three-by-three grid that have a pip. */
  const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

  let { values, delay }: { values: readonly number[]; delay: number } = $props();

  function pips(value: number): string {
    const cells = [...PIPS[value - 1]].map(Number);
    const radius = value === 1 ? 4.6 : 2.2;
    return cells.map((at) => disc(6 + 6 * (at % 3), 6 + 6 * Math.floor(at / 3), radius)).join('');
  }
</script>

<span>
  {#each values as value, index (index)}
    <svg viewBox="0 0 24 24" style:animation-delay="{delay + 60 * index}ms" aria-hidden="true">
      <path d={pips(value)} fill={value === 1 || value === 4 ? INK.red : INK.blue} />
    </svg>
  {/each}
</span>

<style>
  span {
    display: flex;
    gap: 0.7em;
  }

  svg {
    width: var(--die);
    height: var(--die);
    border-radius: 22%;
    background: linear-gradient(150deg, #ffffff, #efe6cb);
    box-shadow:
      0 0.18em 0 #c4b995,
      0 0.3em 0.4em rgb(0 20 12 / 50%);
    transform: rotate(-8deg);
    animation: roll 480ms var(--ease) backwards;
  }

  svg + svg {
    transform: rotate(11deg);
  }

  @keyframes roll {
    from {
      opacity: 0;
      transform: translate(-120%, 160%) rotate(-400deg) scale(1.5);
    }
  }
</style>
