<script lang="ts">
  import { api, ask } from '$lib/api';
  import type { Room } from '$lib/api/schema';
  import { copy } from '$lib/copy';
  import { t } from '$lib/i18n';
  import { Awaited, Button, toast } from '$lib/ui';

  let { room }: { room: Room } = $props();

  const { id } = $derived(room);
  const invitation = $derived(
    ask(api.GET('/api/tables/{id}/invitation', { params: { path: { id } } })),
  );

  function copyInvitation(url: string, code: string) {
    const game = t(`common.games.${room.options.game}`);
    const copied = copy(t('room.invite.message', { game, code, url }));
    toast(copied ? t('room.invite.copied') : t('room.invite.not_copied'));
  }
</script>

<Awaited promise={invitation}>
  {#snippet children({ code, url, qr })}
    <div class="flow">
      <div class="ways">
        {#if qr}<img src={qr} alt={t('room.invite.qr')} />{/if}
        <div class="code">
          <span class="soft">{t('room.invite.code')}</span>
          <b>{code.slice(0, 3)} {code.slice(3)}</b>
          {#if url}
            <Button variant="jade" icon="copy" onclick={() => copyInvitation(url, code)}>
              {t('room.invite.copy')}
            </Button>
          {/if}
        </div>
      </div>
      {#if url}
        <p class="link soft"><bdi>{url}</bdi></p>
      {:else}
        <div class="note">
          <p>{t('room.invite.local')}</p>
          <code>chaguan serve --lan</code>
          <p>{t('room.invite.far')}</p>
        </div>
      {/if}
    </div>
  {/snippet}
</Awaited>

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
    align-items: center;
    justify-content: center;
  }

  img {
    width: 136px;
    height: 136px;
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: #fff;
  }

  .code {
    display: grid;
    justify-items: center;
  }

  b {
    margin-bottom: var(--space-2);
    font-size: 2rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    white-space: nowrap;
  }

  .link {
    font-size: var(--text-xs);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .link,
  code {
    user-select: all;
  }

  .note {
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }

  code {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-sm);
    background: var(--ink);
    color: var(--paper);
  }
</style>
