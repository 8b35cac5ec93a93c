<!-- A one-use link. Only a tap uses it up, so a chat app that looks at it spoils nothing. -->
<script lang="ts">
  import { api, ask, explainFailure } from '$lib/api';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Button, Empty, Form, Loading, Page, Panel } from '$lib/ui';

  let token = $state(location.hash.slice(1));
  const preview = $derived(ask(api.POST('/api/links/preview', { body: { token } })));

  async function use() {
    const { page } = await ask(api.POST('/api/links/use', { body: { token } }));
    session.forgetAccount();
    await session.arrive();
    navigate(page, { replace: true });
  }
</script>

<svelte:window onhashchange={() => (token = location.hash.slice(1))} />

<Page title={t('recovery.link.title')} back="/">
  <Panel>
    {#await preview}
      <Loading />
    {:then { kind, name, circle }}
      <Form label={t(`recovery.link.${kind}.go`)} submit={use}>
        <p>{t(`recovery.link.${kind}.text`, { name: name ?? '', circle: circle ?? '' })}</p>
        {#if (kind === 'device' || kind === 'account') && session.inside}
          <p class="soft">{t('recovery.link.instead', { name: session.me.nickname })}</p>
        {/if}
      </Form>
    {:catch failure}
      <Empty text={explainFailure(failure)}>
        <Button href="/">{t('common.home')}</Button>
      </Empty>
    {/await}
  </Panel>
</Page>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
