<script lang="ts">
  import type { RulesProps } from '$games/board';
  import Manual from '$lib/rules/Manual.svelte';
  import Examples from './Examples.svelte';
  import Figures from './Figures.svelte';
  import outline from './outline.json';
  import Scoring from './Scoring.svelte';

  let { rules }: RulesProps = $props();
</script>

<Manual game="wenling" {outline} {rules}>
  {#snippet figures(figures)}<Figures {figures} />{/snippet}
  {#snippet scoring()}<Scoring {rules} />{/snippet}
  {#snippet examples()}<Examples />{/snippet}
</Manual>
