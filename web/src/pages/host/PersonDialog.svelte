<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import type { AccessChange, HostedPerson } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import OneUseLink from '$lib/recovery/OneUseLink.svelte';
  import { Button, Dialog, toast } from '$lib/ui';
  import { Listener } from '$lib/voices/listener.svelte';
  import { cuesOf } from '$lib/voices/recordings';
  import Avatar from '$table/Avatar.svelte';

  type Access = AccessChange['access'];

  interface Props {
    person: HostedPerson;
    onchange: () => void;
    onclose: () => void;
  }

  let { person, onchange, onclose }: Props = $props();

  const { name } = $derived(person);
  const params = $derived({ path: { user_id: person.id } });
  // Behind an open door, someone who is only removed walks straight back in.
  const all: Access[] =
    session.me.door === 'open' ? ['inside', 'banned'] : ['inside', 'removed', 'banned'];
  let helping = $state(false);
  const listener = new Listener();

  async function set(access: Access) {
    await ask(api.PUT('/api/host/people/{user_id}', { params, body: { access } }));
    toast(t(`host.people.set.${access}.done`, { name }));
    onchange();
    onclose();
  }

  async function takeDown(what: 'photo' | 'voice') {
    await ask(api.DELETE(`/api/host/people/{user_id}/${what}`, { params }));
    toast(t(`host.people.${what}.done`, { name }));
    onchange();
    onclose();
  }
</script>

{#if helping}
  <OneUseLink
    title={t('recovery.help')}
    text={t('host.people.help.how', { name })}
    make={() => ask(api.POST('/api/host/people/{user_id}/link', { params }))}
    {onclose}
  />
{:else}
  <Dialog title={name} {onclose}>
    <div class="flow">
      {#if person.access === 'inside'}
        <div>
          <Button variant="jade" wide onclick={() => (helping = true)}>{t('recovery.help')}</Button>
          <p class="soft">{t('host.people.help.why')}</p>
        </div>
      {/if}
      {#if person.photo}
        <div class="photo">
          <Avatar {name} face={person.photo} />
          <Button wide onclick={() => takeDown('photo').catch(toastFailure)}>
            {t('host.people.photo.remove')}
          </Button>
        </div>
      {/if}
      {#if person.voice}
        {const voice = $derived(person.voice)}
        <div class="cluster">
          <Button
            icon={listener.playing ? 'pause' : 'play'}
            onclick={() =>
              listener.playing ? listener.stop() : listener.play(voice, cuesOf(voice))}
          >
            {t(listener.playing ? 'host.people.voice.stop' : 'host.people.voice.listen')}
          </Button>
          <Button onclick={() => takeDown('voice').catch(toastFailure)}>
            {t('host.people.voice.remove')}
          </Button>
        </div>
      {/if}
      {#each all.filter((access) => access !== person.access) as access (access)}
        <div>
          <Button wide onclick={() => set(access).catch(toastFailure)}>
            {t(`host.people.set.${access}.label`)}
          </Button>
          <p class="soft">{t(`host.people.set.${access}.why`)}</p>
        </div>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  .photo {
    display: grid;
    grid-template: 64px / 64px minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
  }

  p {
    margin-top: var(--space-1);
    font-size: var(--text-sm);
  }
</style>
