<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { inHall } from '$lib/root';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props extends HTMLButtonAttributes {
    /** `primary` is for the one main action in sight, and `gold` for a win. */
    variant?: 'primary' | 'secondary' | 'jade' | 'gold' | 'quiet';
    size?: 'small' | 'medium' | 'large';
    icon?: IconName;
    wide?: boolean;
    /** Makes it a link. */
    href?: string;
    download?: string;
  }

  let { variant = 'secondary', size = 'medium', icon, wide, children, ...rest }: Props = $props();
</script>

<svelte:element
  this={rest.href ? 'a' : 'button'}
  type={rest.href ? undefined : 'button'}
  {...rest}
  href={rest.href && inHall(rest.href)}
  class={['button', variant, size, { wide }, rest.class]}
>
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    display: inline-flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 0.2em 1.15em;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: linear-gradient(var(--top), var(--bottom));
    background-color: var(--bottom);
    box-shadow:
      inset 0 1px 0 rgba(255, 255, 255, 0.25),
      0 2px 0 var(--edge);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
    user-select: none;
    transition: transform var(--quick) var(--ease);
  }

  .button:active:not(:disabled) {
    transform: translateY(2px);
    box-shadow: none;
  }

  .button:disabled {
    opacity: 0.55;
    filter: saturate(0.4);
    box-shadow: none;
  }

  @media (hover: hover) {
    .button:hover:not(:disabled) {
      filter: brightness(1.06);
    }
  }

  .primary {
    --top: var(--cinnabar-light);
    --bottom: var(--cinnabar);
    --edge: var(--cinnabar-dark);
    color: #fff;
  }

  .secondary {
    --top: var(--paper-light);
    --bottom: #f3e9d2;
    --edge: #bfae88;
    color: var(--ink);
  }

  .jade {
    --top: #267a62;
    --bottom: var(--jade-600);
    --edge: var(--jade-900);
    color: #fff;
  }

  .gold {
    --top: var(--gold-light);
    --bottom: var(--gold);
    --edge: var(--gold-dark);
    color: var(--ink);
  }

  .quiet {
    --top: transparent;
    --bottom: transparent;
    --edge: var(--line);
    box-shadow: none;
    font-weight: 500;
  }

  .small {
    padding: 0.2em 0.8em;
    font-size: var(--text-sm);
  }

  .large {
    min-height: 52px;
    font-size: var(--text-lg);
  }

  .wide {
    width: 100%;
  }
</style>
