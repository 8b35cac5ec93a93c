<!-- Why a table was refused, with its tiles and ways of winning as the page names them. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t, type Problem } from '$lib/i18n';
  import Failure from '$lib/scorer/Failure.svelte';
  import { tileName } from '../pieces/names';

  let props: ComponentProps<typeof Failure> = $props();

  const word = ({ tile, how }: Problem['arguments']) => ({
    tile: tile ? tileName(String(tile)) : '',
    how: how ? t(`scorer.hows.${how}`) : '',
  });
</script>

<Failure {...props} {word} />
