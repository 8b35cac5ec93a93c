<!-- A new one-use link, as a QR code and to copy. Closing the dialog does not end it. -->
<script lang="ts">
  import type { OneUseLink } from '$lib/api/schema';
  import CopyLink from '$lib/hall/CopyLink.svelte';
  import { t } from '$lib/i18n';
  import { hallUrl } from '$lib/root';
  import { Awaited, Dialog } from '$lib/ui';

  interface Props {
    title: string;
    text: string;
    make: () => Promise<OneUseLink>;
    onclose: () => void;
  }

  let { title, text, make, onclose }: Props = $props();

  // svelte-ignore state_referenced_locally (a second link would end the first)
  const link = make();
</script>

<Dialog {title} {onclose}>
  <Awaited promise={link}>
    {#snippet children({ path, url, qr, minutes })}
      <div class="flow">
        <p>{text}</p>
        {#if qr}<img src={qr} alt={t('recovery.qr')} />{/if}
        <CopyLink {path} />
        <p class="soft">
          {minutes < 60
            ? t('recovery.minutes', { minutes })
            : t('recovery.hours', { hours: minutes / 60 })}
        </p>
        <p class="address soft">{url ?? hallUrl() + path}</p>
      </div>
    {/snippet}
  </Awaited>
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }

  img {
    width: 176px;
    height: 176px;
    margin-inline: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
  }

  .address {
    font-size: var(--text-xs);
    user-select: all;
  }
</style>
