<!-- For a player who has come back as a stranger: asks the table to confirm it, and waits. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { api, ask, toastFailure } from '$lib/api';
  import type { ComebackRequest, ComebackStatus } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { inHall } from '$lib/root';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  const CHECK_MS = 1500;

  interface Props extends Pick<ComponentProps<typeof Button>, 'size' | 'variant' | 'wide'> {
    where: ComebackRequest;
    label?: string;
  }

  let { where, label, ...looks }: Props = $props();

  let shown = $state<ComebackStatus['state']>();

  function follow({ state, table }: ComebackStatus) {
    shown = state;
    // The visitor's name, circle and way in have all changed, so the client starts afresh.
    // eslint-disable-next-line no-restricted-syntax -- inHall adds the hall's path
    if (table) location.replace(inHall(`/t/${table}`));
  }

  const say = () => ask(api.POST('/api/comebacks', { body: where })).then(follow, toastFailure);

  $effect(() => {
    if (shown !== 'waiting') return;
    const timer = setInterval(async () => {
      const asking = api.GET('/api/comebacks', { params: { query: where } });
      const status = (await asking.catch(() => null))?.data;
      if (status && shown === 'waiting') follow(status);
    }, CHECK_MS);
    return () => clearInterval(timer);
  });
</script>

<Button {...looks} onclick={say}>{label ?? t('recovery.comeback.say')}</Button>

{#if shown}
  <Dialog title={t('recovery.comeback.me')} onclose={() => (shown = undefined)}>
    <p role="status">{t(`recovery.comeback.${shown}`)}</p>
  </Dialog>
{/if}
