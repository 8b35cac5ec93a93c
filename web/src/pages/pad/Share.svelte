<!-- The link for following, and for an editor the link that lets another person enter hands. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import type { Pad } from '$lib/api/schema';
  import CopyLink from '$lib/hall/CopyLink.svelte';
  import { t } from '$lib/i18n';
  import { hallUrl } from '$lib/root';
  import { Awaited, Dialog } from '$lib/ui';

  let { pad, onclose }: { pad: Pad; onclose: () => void } = $props();

  const { key, follow_key, editable } = $derived(pad);
  const link = $derived(ask(api.GET('/api/pads/{key}/link', { params: { path: { key } } })));
</script>

<Dialog title={t('pad.share.title')} {onclose}>
  <Awaited promise={link}>
    {#snippet children({ url, qr })}
      {const address = $derived(url ?? `${hallUrl()}/pad/${follow_key}`)}
      <div class="flow">
        <p>{t('pad.share.follow')}</p>
        {#if qr}<img src={qr} alt={t('pad.share.qr')} />{/if}
        <p class="address soft">{address}</p>
        <CopyLink path="/pad/{follow_key}" label={t('pad.share.copy_follow')} />
        {#if !url}<p class="soft">{t('pad.share.local')}</p>{/if}
        {#if editable}
          <p class="editing">{t('pad.share.edit')}</p>
          <CopyLink path="/pad/{key}" label={t('pad.share.copy_edit')} />
        {/if}
      </div>
    {/snippet}
  </Awaited>
</Dialog>

<style>
  img {
    justify-self: center;
    width: 160px;
    height: 160px;
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: #fff;
  }

  .address {
    font-size: var(--text-sm);
    text-align: center;
    overflow-wrap: anywhere;
    user-select: all;
  }

  .editing {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
