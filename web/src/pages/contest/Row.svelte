<!-- A name in a list, with its tags. It is a link or a button if it leads anywhere. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { inHall } from '$lib/root';
  import { Icon } from '$lib/ui';

  interface Props {
    name: string;
    href?: string;
    onclick?: () => void;
    children?: Snippet;
  }

  let { name, href, onclick, children }: Props = $props();
</script>

<svelte:element
  this={href ? 'a' : onclick ? 'button' : 'div'}
  {...{ href: href && inHall(href), type: onclick && 'button', onclick }}
  class="row"
>
  <span class="cluster"><b>{name}</b>{@render children?.()}</span>
  {#if href || onclick}<Icon name="forward" />{/if}
</svelte:element>

<style>
  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    width: 100%;
    min-height: 48px;
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--line);
    text-align: start;
    text-decoration: none;
  }

  b {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
