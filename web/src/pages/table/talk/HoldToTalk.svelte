<!-- Records while a finger or a key is down. Sliding off the button cancels. -->
<script lang="ts">
  import { api, ask, explainFailure } from '$lib/api';
  import { record, whyNoMicrophone, whyRefused, type Recording } from '$lib/audio/microphone';
  import { encode, RATE } from '$lib/audio/mulaw';
  import { base64Of } from '$lib/base64';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import { onDestroy } from 'svelte';
  import type { Talk } from './talk.svelte';

  const MOST_SECONDS = 15;
  const LEAST_SECONDS = 0.4;
  const KEYS = [' ', 'Enter'];

  let { talk, id, onsent }: { talk: Talk; id: string; onsent: () => void } = $props();

  const absent = whyNoMicrophone();
  let stage = $state<'hold' | 'opening' | 'recording' | 'sending'>('hold');
  let outside = $state(false);
  let seconds = $state(MOST_SECONDS);
  let note = $state('');
  let held = false;
  let recording: Recording | null = null;
  let timer: ReturnType<typeof setInterval>;

  async function press() {
    held = true;
    if (stage !== 'hold') return;
    [stage, outside, seconds, note] = ['opening', false, MOST_SECONDS, ''];
    try {
      recording = await record();
    } catch (failure) {
      [stage, note] = ['hold', t(`talk.clip.${whyRefused(failure)}`)];
      return;
    }
    stage = 'recording';
    talk.keepQuiet(true);
    timer = setInterval(() => --seconds || release(), 1000);
    if (!held) release(); // the browser's question took the finger away
  }

  function stop(): Float32Array | undefined {
    held = false;
    if (!recording) return;
    const samples = recording.stop();
    [recording, stage] = [null, 'hold'];
    clearInterval(timer);
    talk.keepQuiet(false);
    return samples;
  }

  function release() {
    const samples = stop();
    if (!samples || outside) return;
    if (samples.length < LEAST_SECONDS * RATE) note = t('talk.clip.too_short');
    else void send(samples.subarray(0, MOST_SECONDS * RATE));
  }

  async function send(samples: Float32Array) {
    stage = 'sending';
    const body = { audio: base64Of(encode(samples)) };
    await ask(api.POST('/api/tables/{id}/clips', { params: { path: { id } }, body })).then(
      onsent,
      (failure) => (note = explainFailure(failure)),
    );
    stage = 'hold';
  }

  function onpointerdown(event: PointerEvent & { currentTarget: Element }) {
    event.currentTarget.setPointerCapture(event.pointerId);
    void press();
  }

  function onpointermove({ currentTarget, clientX, clientY }: PointerEvent) {
    outside = !(currentTarget as Element).contains(document.elementFromPoint(clientX, clientY));
  }

  onDestroy(stop);
</script>

{#if absent}
  <p class="soft">{t(`talk.clip.${absent}`)}</p>
{:else}
  <Button
    style="touch-action: none"
    size="large"
    icon="microphone"
    variant={stage === 'recording' && !outside ? 'primary' : 'jade'}
    {onpointerdown}
    {onpointermove}
    onpointerup={release}
    onpointercancel={stop}
    onblur={release}
    onkeydown={({ key }) => KEYS.includes(key) && press()}
    onkeyup={({ key }) => KEYS.includes(key) && release()}
    oncontextmenu={(event) => event.preventDefault()}
  >
    {t(`talk.clip.${stage === 'recording' && outside ? 'cancelling' : stage}`, { seconds })}
  </Button>
  {#if note}<p role="alert">{note}</p>{/if}
{/if}

<style>
  p {
    font-size: var(--text-sm);
    line-height: 1.4;
  }

  [role='alert'] {
    color: var(--cinnabar-dark);
  }
</style>
