<!-- A list that comes from the hall a page at a time, the latest first. -->
<script lang="ts" module>
  export interface PageQuery {
    limit: number;
    before?: number;
  }
</script>

<script lang="ts" generics="Item extends { finished_at: number }">
  import type { Snippet } from 'svelte';
  import { toastFailure } from '$lib/api';
  import { Awaited, Button } from '$lib/ui';

  interface Props {
    load: (page: PageQuery) => Promise<Item[]>;
    limit: number;
    /** The label of the button that brings the next page. */
    older: string;
    children: Snippet<[Item, number]>;
  }

  let { load, limit, older, children }: Props = $props();

  let items = $state.raw<Item[]>([]);
  let more = $state(false);

  async function loadOlder() {
    const known = items;
    const page = await load({ limit, before: known[known.length - 1]?.finished_at });
    items = [...known, ...page];
    more = page.length === limit;
  }

  const newest = loadOlder();
</script>

<Awaited promise={newest}>
  <ul>
    {#each items as each, place (place)}{@render children(each, place)}{/each}
  </ul>
  {#if more}<Button onclick={() => loadOlder().catch(toastFailure)}>{older}</Button>{/if}
</Awaited>

<style>
  ul {
    padding: 0;
    list-style: none;
  }
</style>
