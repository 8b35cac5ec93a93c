<!-- Stands, as a small pile, for the tiles that have no room. -->
<script lang="ts">
  let { count }: { count: number } = $props();
</script>

<span class="folded"><b>{count < 10 ? `+${count}` : count}</b></span>

<style>
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    width: var(--tile);
    height: calc(var(--tile) * 4 / 3);
    border-radius: calc(var(--tile) * 0.12);
    background: var(--jade-950);
    box-shadow: inset 0 0 0 1px var(--jade-300);
  }

  b {
    font-size: var(--least-text, var(--text-xs));
    letter-spacing: -0.05em;
    transform: var(--upright, none);
  }
</style>
