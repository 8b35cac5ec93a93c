<!-- Each call and phrase that a person can record: to record, hear, record again and delete. -->
<script lang="ts">
  import { GAMES, gameSpec } from '$games/spec';
  import { api, ask, explainFailure } from '$lib/api';
  import type { OwnPhrase, Recordings } from '$lib/api/schema';
  import { record, whyNoMicrophone, whyRefused, type Recording } from '$lib/audio/microphone';
  import { encode, RATE } from '$lib/audio/mulaw';
  import { levelled, trimmed } from '$lib/audio/speech';
  import { base64Of } from '$lib/base64';
  import { t } from '$lib/i18n';
  import { READY_PHRASES } from '$lib/phrases';
  import { Button, IconButton } from '$lib/ui';
  import { onDestroy } from 'svelte';
  import { Listener } from './listener.svelte';

  const MOST_SECONDS = { call: 2, phrase: 4 };
  /** The microphone stays open this much longer, for the silence before and after. */
  const SPARE_SECONDS = 2;

  interface Props {
    game?: string;
    own: Recordings;
    phrases: OwnPhrase[];
  }

  let { game, own, phrases }: Props = $props();

  const absent = whyNoMicrophone();
  const listener = new Listener();
  const groups = $derived([
    ...[...GAMES]
      .sort((a, b) => Number(b === game) - Number(a === game))
      .map((name) => ({
        title: t(`common.games.${name}`),
        seconds: MOST_SECONDS.call,
        lines: gameSpec(name).calls.map((id) => ({ id, text: t(`voice.cues.${id}`) })),
      })),
    {
      title: t('voice.phrases'),
      seconds: MOST_SECONDS.phrase,
      lines: [...phrases, ...READY_PHRASES.map((id) => ({ id, text: t(`table.phrases.${id}`) }))],
    },
  ]);

  /** The cue that was last worked on, how far that has got, and what went wrong with it. */
  let current = $state<string>();
  let stage = $state<'idle' | 'busy' | 'recording'>('idle');
  let note = $state('');
  let recording: Recording | undefined;
  let timer: ReturnType<typeof setTimeout>;
  let closed = false;

  async function begin(cue: string, seconds: number) {
    listener.stop();
    [current, stage, note] = [cue, 'busy', ''];
    try {
      recording = await record();
    } catch (failure) {
      [stage, note] = ['idle', t(`talk.clip.${whyRefused(failure)}`)];
      return;
    }
    if (closed) return void stop();
    stage = 'recording';
    timer = setTimeout(() => finish(cue, seconds), (seconds + SPARE_SECONDS) * 1000);
  }

  function stop(): Float32Array {
    const samples = recording?.stop() ?? new Float32Array();
    clearTimeout(timer);
    [recording, stage] = [undefined, 'idle'];
    return samples;
  }

  async function finish(cue: string, seconds: number) {
    const words = trimmed(stop());
    if (!words.length) note = t('voice.silent');
    else if (words.length > seconds * RATE) note = t('voice.errors.too_long', { seconds });
    else {
      const body = { audio: base64Of(encode(levelled(words))) };
      await change(cue, ask(api.PUT('/api/me/voice/{cue}', { params: { path: { cue } }, body })));
      if (!note && !closed) listen(cue);
    }
  }

  function remove(cue: string) {
    listener.stop();
    void change(cue, ask(api.DELETE('/api/me/voice/{cue}', { params: { path: { cue } } })));
  }

  async function change(cue: string, request: Promise<Recordings>) {
    [current, stage, note] = [cue, 'busy', ''];
    try {
      own = await request;
    } catch (failure) {
      note = explainFailure(failure);
    }
    stage = 'idle';
  }

  function listen(cue: string) {
    if (own.voice) void listener.play(own.voice, [cue]);
  }

  onDestroy(() => {
    closed = true;
    stop();
  });
</script>

<p>{t('voice.how')}</p>
<p class={absent ? 'warning' : 'soft'}>
  {absent ? t(`talk.clip.${absent}`) : t('voice.limits', MOST_SECONDS)}
</p>
{#each groups as { title, seconds, lines } (title)}
  <h3>{title}</h3>
  {#each lines as { id: cue, text } (cue)}
    {const recorded = $derived(own.cues.includes(cue))}
    {const step = $derived(cue === current ? stage : 'idle')}
    <div class="line" role="group" aria-label={text}>
      <bdi>{text}</bdi>
      {#if recorded}
        <IconButton
          icon={listener.playing === cue ? 'voice' : 'play'}
          label={t('voice.listen', { text })}
          disabled={stage !== 'idle'}
          onclick={() => listen(cue)}
        />
        <IconButton
          icon="trash"
          label={t('voice.delete', { text })}
          disabled={stage !== 'idle'}
          onclick={() => remove(cue)}
        />
      {/if}
      {#if !absent}
        <!-- Never disabled while it is the one in use, which would drop the keyboard's focus. -->
        <Button
          size="small"
          icon="microphone"
          variant={step === 'recording' ? 'primary' : recorded ? 'secondary' : 'jade'}
          disabled={stage !== 'idle' && cue !== current}
          onclick={() => step !== 'busy' && (step === 'idle' ? begin : finish)(cue, seconds)}
        >
          {t(`voice.stages.${step === 'idle' && recorded ? 'again' : step}`)}
        </Button>
      {/if}
      {#if step === 'recording'}
        <p role="status">{t('voice.speak')}</p>
      {:else if note && cue === current}
        <p class="warning" role="alert">{note}</p>
      {/if}
    </div>
  {/each}
{/each}

<style>
  p {
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
  }

  .warning {
    color: var(--cinnabar-dark);
    font-weight: 600;
  }

  h3 {
    margin-top: var(--space-3);
    font-size: var(--text-md);
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    min-height: var(--tap);
    padding: 6px 0;
    border-bottom: 1px dotted var(--paper-line);
  }

  bdi {
    flex: 1 1 min-content;
    padding-right: var(--space-1);
    overflow-wrap: break-word;
    min-width: 0;
  }

  .line p {
    flex: 0 0 100%;
    margin: var(--space-1) 0 0;
    text-align: right;
  }
</style>
