<!-- 辣子, the chilli: three of them swing before a flame. -->
<script lang="ts">
  const FLAME =
    'M0 92C-58 92-88 56-80 10C-74 24-68 28-62 30C-72-6-58-36-40-56C-40-38-34-30-26-26C-30-56-14-84 10-102C6-74 20-60 32-38C38-44 42-54 42-64C62-40 70-8 62 24C70 20 76 12 80 2C90 56 58 92 0 92z';
  const CHILLIES = [
    { turn: 30, size: 0.86 },
    { turn: -36, size: 0.86 },
    { turn: -3, size: 1 },
  ];
</script>

<svg viewBox="-120 -100 240 200" stroke-linecap="round" stroke-linejoin="round">
  <g class="flame">
    <path d={FLAME} fill="var(--gold)" />
    <path d={FLAME} fill="var(--gold-light)" transform="translate(0 20) scale(-0.76 0.76)" />
  </g>
  <g transform="translate(0 -56)">
    {#each CHILLIES as { turn, size }, index (index)}
      <g class="swing" style:animation-delay="{index * 110}ms">
        <g transform="rotate({turn}) scale({size})" stroke-width="2.5">
          <path
            d="M-15 34C-27 70-12 98-14 118Q-15 132-24 142C8 132 28 78 16 34Q0 22-15 34z"
            fill="#d5301f"
            stroke="var(--cinnabar-dark)"
          />
          <path d="M-9 52Q-11 68-6 86" fill="none" stroke="#ffb49c" stroke-width="4.5" />
          <path d="M0 0Q4 12 0 26" fill="none" stroke="var(--jade-700)" stroke-width="6" />
          <path
            d="M-18 40Q-16 22 0 22T19 40L9 36L1 44L-8 36z"
            fill="var(--jade-500)"
            stroke="var(--jade-800)"
          />
        </g>
      </g>
    {/each}
    <circle r="7" fill="var(--cinnabar)" stroke="var(--cinnabar-dark)" stroke-width="2" />
  </g>
</svg>

<style>
  .flame {
    transform-origin: 0 92px;
    animation:
      flare 450ms var(--ease),
      flicker 330ms 450ms 6 alternate-reverse ease-in-out;
  }

  .swing {
    animation: swing 800ms cubic-bezier(0.2, 1.7, 0.4, 0.9) backwards;
  }

  @keyframes flare {
    from {
      transform: scale(0.3, 0);
    }
  }

  @keyframes flicker {
    from {
      transform: scale(0.97, 1.06) skewX(2deg);
    }
  }

  @keyframes swing {
    from {
      opacity: 0;
      transform: rotate(75deg) scale(0.6);
    }
  }
</style>
