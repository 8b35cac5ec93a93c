<!-- A link that works until it is replaced: its QR code, and a line for the chat. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { toastFailure } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Button, Confirm } from '$lib/ui';
  import ChatLine from './ChatLine.svelte';

  interface Props {
    qr: string | null;
    alt: string;
    caption: string;
    line: string;
    /** What replacing it means. */
    warning: string;
    replace?: () => Promise<unknown>;
    children?: Snippet;
  }

  let { qr, alt, caption, line, warning, replace, children }: Props = $props();

  let asking = $state(false);
  const onclose = () => (asking = false);
</script>

<div class="flow">
  {#if qr}
    <img src={qr} {alt} />
    <p class="soft">{caption}</p>
  {:else}
    <p>{t('room.invite.local')} <code>chaguan serve --lan</code></p>
  {/if}
  <ChatLine {line} />
  {@render children?.()}
  {#if replace}
    <Button variant="quiet" onclick={() => (asking = true)}>
      {t('circle.invite.replace.title')}
    </Button>
  {/if}
</div>

{#if asking}
  <Confirm
    title={t('circle.invite.replace.title')}
    text={warning}
    onconfirm={() => replace?.().then(onclose, toastFailure)}
    {onclose}
  />
{/if}

<style>
  img {
    justify-self: center;
    width: min(200px, 26vh);
    height: min(200px, 26vh);
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: #fff;
  }

  img + p {
    text-align: center;
  }
</style>
