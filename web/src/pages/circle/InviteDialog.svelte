<script lang="ts">
  import { api, ask } from '$lib/api';
  import type { Circle } from '$lib/api/schema';
  import { fetchLink, inCircle, urlOf } from '$lib/circles/circles';
  import LastingLink from '$lib/hall/LastingLink.svelte';
  import { t } from '$lib/i18n';
  import { Awaited, Dialog } from '$lib/ui';

  interface Props {
    circle: Circle;
    replaceable: boolean;
    onclose: () => void;
  }

  let { circle, replaceable, onclose }: Props = $props();

  const { id, name, link_key } = $derived(circle);
  const link = $derived.by(() => (void link_key, fetchLink(id)));

  const replace = (replaces: string) =>
    ask(api.POST('/api/circles/{circle_id}/link', { params: inCircle(id), body: { replaces } }));
</script>

<Dialog title={t('room.invite.title')} {onclose}>
  <Awaited promise={link}>
    {#snippet children(found)}
      <LastingLink
        qr={found.qr}
        alt={t('circle.invite.qr')}
        caption={t('circle.invite.lasts')}
        line={t('circle.invite.line', { name, url: urlOf(found) })}
        warning={t('circle.invite.replace.text')}
        replace={replaceable ? () => replace(found.key) : undefined}
      />
    {/snippet}
  </Awaited>
</Dialog>
