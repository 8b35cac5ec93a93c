<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import type { Circle } from '$lib/api/schema';
  import ChatLine from '$lib/circles/ChatLine.svelte';
  import { fetchLink, inCircle, urlOf } from '$lib/circles/circles';
  import { t } from '$lib/i18n';
  import { Awaited, Button, Confirm, Dialog } from '$lib/ui';

  interface Props {
    circle: Circle;
    replaceable: boolean;
    onclose: () => void;
  }

  let { circle, replaceable, onclose }: Props = $props();

  const { id, name, link_key } = $derived(circle);
  const link = $derived.by(() => (void link_key, fetchLink(id)));
  /** The key that the manager is asked about. */
  let replacing = $state('');

  function replace() {
    const request = { params: inCircle(id), body: { replaces: replacing } };
    ask(api.POST('/api/circles/{circle_id}/link', request)).then(
      () => (replacing = ''),
      toastFailure,
    );
  }
</script>

<Dialog title={t('room.invite.title')} {onclose}>
  <Awaited promise={link}>
    {#snippet children(found)}
      <div class="flow">
        {#if found.qr}
          <img src={found.qr} alt={t('circle.invite.qr')} />
          <p class="soft">{t('circle.invite.lasts')}</p>
        {:else}
          <p>{t('room.invite.local')} <code>chaguan serve --lan</code></p>
        {/if}
        <ChatLine line={t('circle.invite.line', { name, url: urlOf(found) })} />
        {#if replaceable}
          <Button variant="quiet" onclick={() => (replacing = link_key)}>
            {t('circle.invite.replace.title')}
          </Button>
        {/if}
      </div>
    {/snippet}
  </Awaited>
</Dialog>

{#if replacing}
  <Confirm
    title={t('circle.invite.replace.title')}
    text={t('circle.invite.replace.text')}
    onconfirm={replace}
    onclose={() => (replacing = '')}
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
