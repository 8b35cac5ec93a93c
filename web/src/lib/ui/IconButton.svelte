<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { inHall } from '$lib/root';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    label: string;
    href?: string;
  }

  let { icon, label, ...rest }: Props = $props();
</script>

<svelte:element
  this={rest.href ? 'a' : 'button'}
  type={rest.href ? undefined : 'button'}
  aria-label={label}
  title={label}
  {...rest}
  href={rest.href && inHall(rest.href)}
  class="icon-button"
>
  <Icon name={icon} size="24px" />
</svelte:element>

<style>
  .icon-button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--tap);
    height: var(--tap);
    border-radius: 50%;
  }

  .icon-button:disabled {
    opacity: 0.4;
  }

  @media (hover: hover) {
    .icon-button:hover:not(:disabled) {
      background: var(--line);
    }
  }
</style>
