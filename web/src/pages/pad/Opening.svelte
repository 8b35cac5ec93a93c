<!-- In place of a pad that has not come yet, or does not exist. -->
<script lang="ts">
  import { explainFailure } from '$lib/api';
  import { Empty, Loading, Panel } from '$lib/ui';

  let { failure }: { failure: unknown } = $props();
</script>

<Panel>
  {#if failure}<Empty text={explainFailure(failure)} />{:else}<Loading />{/if}
</Panel>
