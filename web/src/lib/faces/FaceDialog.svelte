<!-- The portraits and one's own photo. A choice holds at once. -->
<script lang="ts">
  import { api, ask, explainFailure } from '$lib/api';
  import type { OwnFace } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button, Dialog } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';
  import { PORTRAITS } from '$table/portraits';
  import { shrink } from './shrink';

  let { onclose }: { onclose: () => void } = $props();

  const { face, nickname } = $derived(session.me);
  const hasPhoto = $derived(face && !PORTRAITS.some((portrait) => portrait === face));
  let input: HTMLInputElement;
  let error = $state('');

  async function change(request: Promise<OwnFace>) {
    error = '';
    try {
      const changed = await request;
      session.me = { ...session.me, ...changed };
    } catch (failure) {
      error = explainFailure(failure);
    }
  }

  async function upload() {
    const file = input.files?.[0];
    if (!file) return;
    const photo = await shrink(file);
    input.value = ''; // so that the same file can be tried again
    if (photo) await change(ask(api.PUT('/api/me/photo', { body: { photo } })));
    else error = t('face.errors.not_a_picture');
  }
</script>

<Dialog title={t('face.title')} {onclose}>
  <div class="flow">
    <div class="faces">
      {#each PORTRAITS as portrait (portrait)}
        <button
          class="face"
          aria-label={t(`face.portraits.${portrait}`)}
          aria-pressed={portrait === face}
          onclick={() => change(ask(api.PUT('/api/me/portrait', { body: { portrait } })))}
        >
          <Avatar name="" face={portrait} />
        </button>
      {/each}
    </div>
    <div class="cluster">
      {#if hasPhoto}<span class="face photo"><Avatar name={nickname} {face} /></span>{/if}
      <Button icon="person" onclick={() => input.click()}>{t('face.photo')}</Button>
    </div>
    <input type="file" accept="image/*" hidden bind:this={input} onchange={upload} />
    {#if error}<p role="alert">{error}</p>{:else}<p class="soft">{t('face.hint')}</p>{/if}
  </div>
</Dialog>

<style>
  .faces {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-3) 0;
    justify-items: center;
  }

  .face {
    width: 54px;
    height: 54px;
    padding: 0;
    border-radius: 50%;
  }

  [aria-pressed='true'],
  .photo {
    box-shadow:
      0 0 0 2px var(--paper),
      0 0 0 5px var(--cinnabar);
  }

  p {
    font-size: var(--text-sm);
  }

  [role='alert'] {
    color: var(--cinnabar-dark);
    font-weight: 600;
  }
</style>
