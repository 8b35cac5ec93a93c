<!-- A list of links on paper, each with a line about it. -->
<script lang="ts" module>
  export interface Row {
    href: string;
    name: string;
    about?: string;
    tag?: { text: string; tone?: 'jade' };
  }
</script>

<script lang="ts">
  import { inHall } from '$lib/root';
  import { Icon, Tag } from '$lib/ui';

  let { rows }: { rows: Row[] } = $props();
</script>

<ul>
  {#each rows as { href, name, about, tag } (href)}
    <li>
      <a href={inHall(href)}>
        <span class="words">
          <span>
            <b>{name}</b>
            {#if tag}<Tag tone={tag.tone}>{tag.text}</Tag>{/if}
          </span>
          {#if about}<small class="soft">{about}</small>{/if}
        </span>
        <Icon name="forward" />
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    padding: 0;
    list-style: none;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--tap);
    padding: var(--space-2) 0;
    color: inherit;
    text-decoration: none;
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.4;
  }

  small {
    font-size: var(--text-sm);
  }
</style>
