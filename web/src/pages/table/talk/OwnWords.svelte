<!-- A line to type, and the lines that this person has kept. -->
<script lang="ts" module>
  /** It outlasts the dialog, which may be closed to make a move. */
  let text = $state('');
</script>

<script lang="ts">
  import { api, ask, toastFailure } from '$lib/api';
  import type { OwnPhrase } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, IconButton, TextField } from '$lib/ui';
  import { onMount } from 'svelte';

  const MOST_LETTERS = 60;

  let { write }: { write: (text: string) => Promise<boolean> } = $props();

  let phrases = $state.raw<OwnPhrase[]>([]);
  const isNew = $derived(text.trim() && !phrases.some((each) => each.text === text.trim()));

  function refresh(request: Promise<OwnPhrase[]>) {
    request.then((all) => (phrases = all), toastFailure);
  }
  onMount(() => refresh(ask(api.GET('/api/me/phrases'))));

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (await write(text)) text = '';
  }

  const keep = () => refresh(ask(api.POST('/api/me/phrases', { body: { text } })));
  const forget = (id: string) =>
    refresh(ask(api.DELETE('/api/me/phrases/{id}', { params: { path: { id } } })));
</script>

<form {onsubmit}>
  <TextField
    label={t('talk.type')}
    required
    maxlength={MOST_LETTERS}
    autocomplete="off"
    enterkeyhint="send"
    bind:value={text}
  />
  <Button type="submit" variant="primary">{t('talk.send')}</Button>
</form>
{#if isNew}<Button size="small" variant="quiet" icon="plus" onclick={keep}>
    {t('talk.keep')}
  </Button>{/if}
{#each phrases as { id, text: kept } (id)}
  <div>
    <Button onclick={() => write(kept)}><bdi>{kept}</bdi></Button>
    <IconButton icon="trash" label={t('talk.forget', { text: kept })} onclick={() => forget(id)} />
  </div>
{/each}

<style>
  form,
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    align-items: end;
    overflow-wrap: anywhere;
  }

  form > :global(.button) {
    margin-bottom: 3px;
  }
</style>
