<!-- A word or two on the felt. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLSpanElement> {
    tone?: 'plain' | 'paper' | 'gold' | 'cinnabar';
  }

  let { tone = 'plain', children, ...rest }: Props = $props();
</script>

<span {...rest} class={['chip', tone, rest.class]}>{@render children?.()}</span>

<style>
  .chip {
    display: inline-flex;
    flex: none;
    gap: 0.25em;
    align-items: center;
    padding: 0.12em 0.55em;
    border-radius: var(--radius-pill);
    font-size: var(--chip-text, var(--text-xs));
    font-weight: 600;
    line-height: 1.25;
    white-space: nowrap;
  }

  .plain {
    background: var(--plate);
    box-shadow: inset 0 0 0 1px var(--plate-line);
    color: var(--on-felt);
  }

  .paper {
    background: var(--paper);
    color: var(--ink);
  }

  .gold {
    background: var(--gold) linear-gradient(var(--gold-light), var(--gold));
    color: var(--ink);
  }

  .cinnabar {
    background: var(--cinnabar);
    color: #fff;
  }
</style>
