<!-- The game's entry form, saved to the pad. If another editor was first, the reader decides. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Scorer } from '$games/scorer';
  import { toastFailure } from '$lib/api';
  import type { Pad, PadHand } from '$lib/api/schema';
  import { newKey } from '$lib/api/transport';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { complete } from '$lib/rules/settings';
  import { Button } from '$lib/ui';
  import { scoresOf } from './bills';
  import Conflict, { type Clash } from './Conflict.svelte';
  import { dropDraft, findDraft, keepDraft, type HandDraft } from './drafts';
  import { same } from './edits';
  import { HandForm } from './form.svelte';
  import { namesBySeat, unseen, type Facts } from './lookup';
  import { isRefusal, type OpenPad } from './pad.svelte';
  import WhoDealt from './WhoDealt.svelte';

  interface Props {
    open: OpenPad;
    pad: Pad;
    /** The one to correct; none for a new hand. */
    hand?: PadHand;
    scorer: Scorer;
    first: HandDraft;
  }

  let { open, pad, hand, scorer, first }: Props = $props();

  const { key, slot } = untrack(() => ({ key: pad.key, slot: hand?.number ?? ('new' as const) }));
  const form = untrack(() => new HandForm(scorer, first));
  const { terms, stake } = $derived(hand ?? pad);
  const names = $derived(namesBySeat(pad, form.seating));
  let clash = $state.raw<Clash>();
  let lackingDealer = $state.raw<Facts>();
  let kept = form.draft;

  $effect(() => {
    const { seating } = terms;
    if (!clash && !lackingDealer) untrack(() => form.reseat(seating));
  });

  $effect(() => {
    if (!same(form.draft, kept)) keepDraft(key, slot, (kept = form.draft));
  });

  let shown = true;
  $effect(() => () => (shown = false));

  function finish() {
    dropDraft(key, slot);
    navigate(`/pad/${key}`, { replace: true });
  }

  async function save(facts: Facts) {
    if (hand) return overwrite(hand.number, form.revision, facts);
    if (dealHasMoved(facts)) return void (lackingDealer = facts);
    const { id, known, seating } = form;
    keepDraft(key, slot, (kept = form.draft));
    await send(open.enterHand(id, { facts, known, seating }), facts);
  }

  const overwrite = (number: number, revision: number, facts: Facts) =>
    send(open.saveHand(number, { facts, revision, seating: form.seating }), facts, number);

  /** While hands are unseen, the first question is whether this is one of them. */
  const dealHasMoved = (facts: Facts) =>
    'dealer' in facts &&
    !unseen(pad, form.known).length &&
    ![form.dealer, form.seating[facts.dealer]].includes(pad.dealer);

  async function send(request: Promise<void>, facts: Facts, number?: number) {
    try {
      await request;
      if (shown) finish();
      // After ‹ the reader is elsewhere, and may have begun another draft.
      else if (same(findDraft(key, slot), kept)) dropDraft(key, slot);
    } catch (failure) {
      if (shown) await contest(failure, facts, number).catch(toastFailure);
    }
  }

  async function contest(failure: unknown, facts: Facts, number?: number) {
    const entered = isRefusal(failure, 'already_entered') && failure.problem.arguments.number;
    if (!entered && !isRefusal(failure, 'changed')) throw failure;
    await open.refresh();
    const [latest, target] = [pad, hand?.number];
    const met = latest.hands.filter((each) => each.id === form.id || each.number === number);
    const theirs = target ? met : [...new Set([...met, ...unseen(latest, form.known)])];
    if (open.failure || !theirs.length) throw open.failure ?? failure;
    const mine = {
      facts,
      terms: { ...terms, seating: form.seating },
      stake: theirs.length === 1 ? theirs[0].stake : stake,
    };
    const scores = await scoresOf(scorer, mine);
    clash = { pad: latest, theirs, mine: { ...mine, scores }, same: Number(entered) || undefined };
  }

  /** Their hands may have been undone or corrected while the reader was deciding. */
  async function keep({ theirs, mine }: Clash) {
    await open.refresh();
    if (open.failure) return toastFailure(open.failure);
    const asShown = ({ number, revision }: PadHand) => pad.hands[number - 1]?.revision === revision;
    if (theirs.every(asShown)) return finish();
    clash = undefined;
    await save(mine.facts);
  }

  function append({ pad: seen, mine }: Clash) {
    clash = undefined;
    form.known = seen.version;
    if (seen.hands.some(({ id }) => id === form.id)) form.id = newKey();
    return save(mine.facts);
  }

  function saveDealtBy(player: number, facts: Facts) {
    const dealer = form.seating.indexOf(player);
    form.setDealerSeat(dealer);
    [form.dealer, lackingDealer] = [pad.dealer, undefined];
    return save({ ...facts, dealer } as Facts);
  }
</script>

{#snippet actions(facts: Facts)}
  <Button variant="primary" size="large" onclick={() => save(facts)}>
    {hand ? t('pad.save_correction') : t('pad.save_hand')}
  </Button>
{/snippet}

<scorer.Entry
  bind:draft={form.entry}
  {names}
  rules={complete(pad.terms.game, terms.rules)}
  {stake}
  {actions}
  ondrawn={save}
/>

{#if lackingDealer}
  {const facts = $derived(lackingDealer)}
  <WhoDealt
    {pad}
    onchoose={(player) => saveDealtBy(player, facts)}
    onclose={() => (lackingDealer = undefined)}
  />
{:else if clash}
  {const current = $derived(clash)}
  <Conflict
    {clash}
    onkeep={() => keep(current)}
    onreplace={({ number, revision }) => overwrite(number, revision, current.mine.facts)}
    onappend={hand ? undefined : () => append(current)}
    onclose={() => (clash = undefined)}
  />
{/if}
