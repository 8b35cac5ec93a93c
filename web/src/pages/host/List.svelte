<!-- One of the host's lists, which the hall gives a page at a time. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { toastFailure } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Awaited, Button, Empty } from '$lib/ui';

  const PAGE = 50;

  interface Props {
    load: (offset: number) => Promise<Item[]>;
    empty: string;
    about: Snippet<[Item]>;
    action?: Snippet<[Item]>;
  }

  let { load, empty, about, action }: Props = $props();

  let items = $state.raw<Item[]>([]);
  let more = $state(false);

  async function loadMore() {
    const known = items;
    const next = await load(known.length);
    items = [...known, ...next];
    more = next.length === PAGE;
  }

  const first = loadMore();
</script>

<Awaited promise={first}>
  <ul>
    {#each items as item (item)}
      <li>
        <div>{@render about(item)}</div>
        {@render action?.(item)}
      </li>
    {/each}
  </ul>
  {#if !items.length}<Empty text={empty} />{/if}
  {#if more}<Button onclick={() => loadMore().catch(toastFailure)}>{t('host.more')}</Button>{/if}
</Awaited>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }

  div {
    display: grid;
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  li > :global(.button) {
    flex: none;
  }
</style>
