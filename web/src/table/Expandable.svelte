<!-- A summary on the felt that opens in full on a tap. Its parent must be positioned, and is the target. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { Dialog } from '$lib/ui';
  import type { Snippet } from 'svelte';
  import NextFrame from './NextFrame.svelte';

  let { title, children, details }: { title: string; children?: Snippet; details: Snippet } =
    $props();

  let open = $state(false);
</script>

{@render children?.()}
<button
  type="button"
  aria-label={t('seat.details', { title })}
  aria-haspopup="dialog"
  aria-expanded={open}
  data-floats
  onclick={() => (open = true)}
></button>
{#if open}
  <NextFrame>
    <Dialog {title} size="medium" onclose={() => (open = false)}>{@render details()}</Dialog>
  </NextFrame>
{/if}

<style>
  button {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: var(--radius);
  }

  button:active,
  button[aria-expanded='true'] {
    background: var(--plate-line);
  }
</style>
