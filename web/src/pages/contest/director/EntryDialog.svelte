<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import LastingLink from '$lib/hall/LastingLink.svelte';
  import { t } from '$lib/i18n';
  import { hallUrl } from '$lib/root';
  import { Awaited, Dialog, Switch } from '$lib/ui';
  import type { Feed } from '../feed.svelte';

  let { feed, onclose }: { feed: Feed; onclose: () => void } = $props();

  const fetchLink = () =>
    ask(api.GET('/api/contests/{contest_id}/link', { params: feed.params() }));
  let link = $state.raw(fetchLink());

  async function replace(replaces: string) {
    const request = { params: feed.params(), body: { replaces } };
    await ask(api.POST('/api/contests/{contest_id}/link', request));
    link = fetchLink();
  }

  function setOpen(entry_open: boolean) {
    const request = { params: feed.params(), body: { entry_open } };
    ask(api.PATCH('/api/contests/{contest_id}', request)).catch(toastFailure);
  }
</script>

<Dialog title={t('contest.link.title')} {onclose}>
  <Awaited promise={link}>
    {#snippet children({ key, url, qr })}
      <LastingLink
        {qr}
        alt={t('contest.qr')}
        caption={t('contest.link.scan')}
        line={t('contest.link.line', {
          name: feed.contest.name,
          url: url ?? `${hallUrl()}/enter/${key}`,
        })}
        warning={t('contest.link.replaced')}
        replace={() => replace(key)}
      >
        <Switch
          label={t('contest.link.open.label')}
          hint={t('contest.link.open.hint')}
          bind:checked={() => feed.contest.entry_open, setOpen}
        />
      </LastingLink>
    {/snippet}
  </Awaited>
</Dialog>
