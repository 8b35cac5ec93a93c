<!-- A message whose `seconds` run down. -->
<script lang="ts">
  let { until, word }: { until: number; word: (seconds: number) => string } = $props();

  let now = $state(performance.now());
  $effect(() => {
    const timer = setInterval(() => (now = performance.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<span role="timer">{word(Math.max(0, Math.round((until - now) / 1000)))}</span>
