<!-- The light behind a moment's picture, and the sparks that fly from it. -->
<script lang="ts">
  let { gold }: { gold: boolean } = $props();

  const id = $props.id();
</script>

<svg viewBox="-120 -100 240 200" class={{ gold }}>
  <radialGradient {id} cx="0" cy="0" r="150" gradientUnits="userSpaceOnUse">
    <stop offset="0.2" stop-color="currentColor" stop-opacity="0.7" />
    <stop offset="1" stop-color="currentColor" stop-opacity="0" />
  </radialGradient>
  <g class="rays" fill="url(#{id})">
    <circle r="150" opacity="0.3" />
    {#each { length: 16 }, ray}
      <path d="M0 0L-15-150H15z" transform="rotate({ray * 22.5})" />
    {/each}
  </g>
  <g class="sparks" fill="currentColor">
    {#each { length: 13 }, spark}
      <path
        d="M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7"
        transform="rotate({spark * 137.5}) translate({88 + spark * 3}) scale({1.1 - spark / 22})"
      />
    {/each}
  </g>
</svg>

<style>
  svg {
    color: var(--paper);
  }

  .gold {
    color: var(--gold-light);
  }

  .rays {
    animation: open 1600ms cubic-bezier(0.1, 0.9, 0.2, 1) 120ms backwards;
  }

  .sparks {
    animation: open 1100ms var(--ease) 200ms backwards;
  }

  @keyframes open {
    from {
      opacity: 0;
      transform: rotate(-40deg) scale(0.1);
    }
  }
</style>
