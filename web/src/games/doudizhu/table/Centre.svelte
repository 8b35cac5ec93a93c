<!-- The middle of the felt: the kitty until it is taken, and then the teapot woven under it. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Card from '../pieces/Card.svelte';
  import { BACK } from '../pieces/cards';

  const TILTS = [-17.5, -12.5, -7.5, -2.5, 2.5, 7.5, 12.5, 17.5];

  let { kitty, woven, size }: { kitty: boolean; woven: boolean; size: number } = $props();
</script>

<div class={['centre', { woven: woven && !kitty }]} style:font-size="{size}px">
  {#if kitty}
    <div class="kitty" role="img" aria-label={t('doudizhu_table.kitty')}>
      {#each TILTS as tilt (tilt)}
        <span style:transform="rotate({tilt}deg)"><Card card={BACK} /></span>
      {/each}
    </div>
  {/if}
</div>

<style>
  .centre {
    display: grid;
    place-content: center;
    height: 100%;
    contain: size;
  }

  .woven {
    background: url('../pieces/art/weave.svg') center / auto 1.15em no-repeat;
  }

  .kitty {
    display: grid;
  }

  span {
    grid-area: 1 / 1;
    transform-origin: 50% 250%;
  }
</style>
