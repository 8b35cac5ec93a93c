<!-- The buttons of a turn of play, and the verdict on the selected cards. -->
<script lang="ts">
  import type { Controls } from '$games/board';
  import type { DoudizhuAids, DoudizhuView } from '$lib/api/schema';
  import { t, wordProblem, type Problem } from '$lib/i18n';
  import ActionButton from '$table/ActionButton.svelte';
  import { behind } from '$table/behind.svelte';
  import { tableHasKeys } from '$table/focus.svelte';
  import { options } from '../options';
  import { actionOf, type Selection } from './selection.svelte';
  import { moveName } from '../pieces/names';

  /** Long enough to see that the turn came round. */
  const AUTO_PASS_MS = 700;
  /** The server is asked about a selection once the fingers have paused. */
  const PAUSE_MS = 150;

  interface Props {
    view: DoudizhuView;
    controls: Controls<DoudizhuAids>;
    selection: Selection;
  }

  let { view, controls, selection }: Props = $props();

  const id = $props.id();
  const mayPass = $derived(view.legal_actions.includes('pass'));
  const mayPlay = $derived(view.legal_plays.length > 0);
  const hints = $derived(controls.aids?.hints ?? []);

  let hinted = $state(-1);
  let refusal = $state.raw<Problem | null>(null);

  const raised = behind(() => selection.held);
  const named = $derived(selection.playOf(raised.current));

  const verdict = $derived.by(() => {
    if (named) return moveName(named);
    if (raised.current.length) return refusal ? wordProblem(refusal) : '';
    if (!mayPlay) return t('doudizhu_table.verdict.nothing_beats');
    if (hints[hinted] === 'pass') return t('doudizhu_table.verdict.better_pass');
    return t(mayPass ? 'doudizhu_table.verdict.follow' : 'doudizhu_table.verdict.lead');
  });

  $effect(() => {
    refusal = null;
    if (named || !raised.current.length) return;
    const action = actionOf(raised.current);
    let current = true;
    const timer = setTimeout(async () => {
      const problem = await controls.explain(action);
      if (current) refusal = problem;
    }, PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });

  $effect(() => {
    if (!options.autoPass.value || !controls.aids?.must_pass || controls.busy) return;
    const timer = setTimeout(pass, AUTO_PASS_MS);
    return () => clearTimeout(timer);
  });

  function pass() {
    if (!mayPass || controls.busy) return;
    if (hinted >= 0) selection.set([]);
    controls.act('pass');
  }

  function play() {
    if (!selection.play || controls.busy) return;
    selection.sent = true;
    controls.act(actionOf(selection.held));
  }

  function hint() {
    if (!hints.length) return;
    controls.noteHint();
    hinted = (hinted + 1) % hints.length;
    selection.follow(hints[hinted]);
  }

  function shortcut({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (ctrlKey || metaKey || altKey || !tableHasKeys()) return;
    const shortcuts: Record<string, (() => void) | undefined> = { H: hint, N: pass, P: play };
    shortcuts[key.toUpperCase()]?.();
  }
</script>

<svelte:window onkeydown={shortcut} />

<div class="turn">
  {#if mayPass}
    <ActionButton tone={mayPlay ? 'plain' : 'main'} disabled={controls.busy} onclick={pass}>
      {t('doudizhu_table.kinds.pass')}
    </ActionButton>
  {/if}
  {#if mayPlay}
    {#if controls.aided}
      <ActionButton disabled={controls.busy || !hints.length} data-repeatable onclick={hint}>
        {t('doudizhu_table.hint')}
      </ActionButton>
    {/if}
    <ActionButton
      tone="main"
      aria-describedby={id}
      disabled={controls.busy || !named}
      onclick={play}
    >
      {t('doudizhu_table.play')}
    </ActionButton>
  {/if}
  <p class="verdict" {id} role="status">
    {#if verdict}
      <!-- On the lowest phones a long refusal rises over the foot of the play to beat. -->
      <span class={{ named, refused: refusal }} data-floats={refusal ? '' : undefined}>
        {verdict}
      </span>
    {/if}
  </p>
</div>

<style>
  .turn {
    position: relative;
    display: flex;
    gap: var(--action-gap);
  }

  .verdict {
    position: absolute;
    top: 0;
    bottom: 0;
    left: calc(100% + var(--action-gap));
    display: flex;
    align-items: center;
    width: var(--verdict-width);
    font-size: var(--name-text);
    pointer-events: none;
  }

  :global([data-shape='upright']) .verdict {
    top: auto;
    bottom: calc(100% + 4px);
    left: 50%;
    justify-content: center;
    text-align: center;
    transform: translateX(-50%);
  }

  :global(.cramped) .verdict {
    bottom: calc(100% + 2px);
    font-size: var(--chip-text);
    line-height: 1.1;
  }

  span {
    padding: 0.2em 0.75em;
    border-radius: 0.9em;
    background: var(--jade-950);
    color: var(--on-felt-soft);
  }

  .named {
    background: var(--paper);
    color: var(--ink);
    font-weight: 700;
  }

  .refused {
    color: var(--on-felt-warning);
    font-size: var(--chip-text);
  }
</style>
