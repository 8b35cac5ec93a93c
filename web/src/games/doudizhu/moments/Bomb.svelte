<!-- A bomb drops, and bursts. -->
<script lang="ts">
  const BURST =
    'M0-98L18-58L52-84L50-44L98-50L68-14L112 8L66 24L88 64L42 54L34 96L2 62L-32 94L-40 52L-90 66L-66 22L-112 4L-66-14L-94-56L-48-46L-48-88L-16-58z';
</script>

<svg viewBox="-120 -100 240 200" stroke-linejoin="round" stroke-linecap="round">
  <g class="burst">
    <path d={BURST} fill="var(--cinnabar)" stroke="var(--cinnabar-dark)" stroke-width="4" />
    <path d={BURST} fill="#ec7f52" transform="rotate(14) scale(0.82)" />
    <path d={BURST} fill="var(--paper-light)" transform="scale(0.68)" />
  </g>
  <g class="bomb">
    <path d="M26-38C36-58 48-44 56-62" fill="none" stroke="var(--ink)" stroke-width="5" />
    <rect x="-14" y="-52" width="28" height="18" rx="4" fill="#4a443b" transform="rotate(34)" />
    <circle cy="6" r="44" fill="var(--ink)" />
    <path d="M40-12A44 44 0 0 1-26 41A56 56 0 0 0 40-12" fill="#15120e" />
    <path d="M-31 2A32 32 0 0 1-8-25" fill="none" stroke="#8d8577" stroke-width="7" />
    <path
      d="M58-82l4 11 12-2-8 9 7 10-12-4-7 10v-12l-12-4 12-5z"
      fill="var(--paper-light)"
      stroke="var(--ink)"
      stroke-width="2"
    />
  </g>
</svg>

<style>
  .bomb {
    animation: drop 190ms ease-in;
  }

  .burst {
    animation: burst 320ms 180ms cubic-bezier(0.1, 1.5, 0.4, 1) backwards;
  }

  @keyframes drop {
    from {
      opacity: 0;
      transform: translateY(-110px) rotate(-50deg);
    }
  }

  @keyframes burst {
    from {
      transform: scale(0);
    }
  }
</style>
