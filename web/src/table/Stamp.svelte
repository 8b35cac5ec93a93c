<!-- A call, pressed like a seal on the middle of its positioned parent. It lifts by itself. -->
<script lang="ts">
  import { fade } from 'svelte/transition';
  import { paced } from './motion';

  const STAYS_MS = 1100;

  interface Props {
    text: string;
    tone?: 'cinnabar' | 'gold' | 'ink';
    /** Of a character, in pixels. */
    size?: number;
  }

  let { text, tone = 'cinnabar', size = 36 }: Props = $props();

  let pressed = $state(true);
  $effect(() => {
    const timer = setTimeout(() => (pressed = false), STAYS_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if pressed}
  <div class="stamp" data-floats aria-hidden="true" out:fade={{ duration: paced(200) }}>
    <b class={tone} style:font-size="{text.length > 4 ? size * 0.6 : size}px">{text}</b>
  </div>
{/if}

<style>
  .stamp {
    position: absolute;
    z-index: 50;
    top: 50%;
    left: 50%;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 0;
    height: 0;
    pointer-events: none;
  }

  b {
    position: relative;
    padding: 0.26em 0.32em;
    border-radius: 0.2em;
    background: var(--seal);
    box-shadow:
      inset 0 0 0 0.08em var(--seal),
      inset 0 0 0 0.125em currentColor,
      var(--shadow-lg);
    color: var(--paper-light);
    font-family: var(--font-display);
    line-height: 1.1;
    white-space: nowrap;
    transform: rotate(-7deg);
    animation: press 200ms cubic-bezier(0.5, 0, 0.6, 1.3);
  }

  b::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px solid;
    border-radius: inherit;
    opacity: 0;
    animation: ripple 450ms 160ms ease-out;
  }

  .cinnabar {
    --seal: var(--cinnabar);
  }

  .gold {
    --seal: var(--gold);
    color: var(--cinnabar-dark);
  }

  .ink {
    --seal: var(--ink);
  }

  @keyframes press {
    from {
      opacity: 0;
      transform: rotate(-18deg) scale(2.4);
    }
  }

  @keyframes ripple {
    from {
      opacity: 0.8;
    }
    to {
      transform: scale(1.7);
    }
  }
</style>
