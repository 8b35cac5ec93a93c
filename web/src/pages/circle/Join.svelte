<!-- Where a circle's link leads. A member passes straight through. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import ThisIsMe from '$lib/recovery/ThisIsMe.svelte';
  import { navigate, prefetch } from '$lib/router.svelte';
  import { Awaited, Form, Loading, Page, Panel, TextField } from '$lib/ui';
  import scene from '../home/scene.svg';

  let { key }: { key: string } = $props();

  const params = $derived({ path: { key } });
  /** One whom the host has removed is still a member, and has to use the link on purpose. */
  const removed = session.me.access === 'removed';
  const enter = (id: string) => navigate(`/c/${id}`, { replace: true });
  const preview = $derived(
    ask(api.GET('/api/circle-links/{key}', { params })).then((circle) => {
      if (circle.role && !removed) enter(circle.id);
      else prefetch(`/c/${circle.id}`);
      return circle;
    }),
  );
  let nickname = $state(session.unnamed ? '' : session.me.nickname);

  async function join() {
    if (nickname.trim() && nickname !== session.me.nickname) {
      session.me = await ask(api.PATCH('/api/me', { body: { nickname } }));
    }
    enter((await ask(api.POST('/api/circle-links/{key}', { params }))).id);
  }
</script>

<Page title={t('circle.title')} back="/">
  <Awaited promise={preview}>
    {#snippet children(circle)}
      {#if circle.role && !removed}
        <Loading />
      {:else}
        <div class="welcome">
          <img src={scene} alt="" />
          <h2>{circle.name}</h2>
          <p class="soft">{t('circle.join.text', { members: circle.members })}</p>
        </div>
        <Panel>
          <Form label={t(`circle.join.${circle.approval ? 'ask' : 'submit'}`)} submit={join}>
            <TextField
              label={t('circle.join.name')}
              placeholder={t('circle.join.example')}
              autocomplete="nickname"
              required={circle.approval}
              bind:value={nickname}
            />
          </Form>
          <ThisIsMe where={{ circle_link: key }} variant="quiet" wide />
        </Panel>
        <p class="soft">{t('circle.join.lost')}</p>
      {/if}
    {/snippet}
  </Awaited>
</Page>

<style>
  .welcome {
    display: grid;
    gap: var(--space-1);
    justify-items: center;
    text-align: center;
  }

  img {
    height: clamp(64px, 17vh, 170px);
  }

  h2 {
    font: 700 clamp(1.6rem, 7.5vw, 2.25rem) / 1.2 var(--serif);
    overflow-wrap: anywhere;
  }

  @media (max-height: 480px) {
    img {
      display: none;
    }
  }
</style>
