<!-- A signed score, on paper. -->
<script lang="ts">
  import { signed } from '$lib/i18n';

  let { value }: { value: number } = $props();
</script>

<b class={{ gain: value > 0, loss: value < 0 }}>{signed(value)}</b>

<style>
  b {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .gain {
    color: var(--cinnabar);
  }

  .loss {
    color: var(--jade-600);
  }
</style>
