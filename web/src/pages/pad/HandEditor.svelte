<!-- The game's entry form, saved to the pad. If another editor was first, the reader decides. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { toastFailure } from '$lib/api';
  import type { Pad, PadHandChange } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Awaited, Button } from '$lib/ui';
  import { keepInAddress, readAddress, wholeNumber } from '../score/address.svelte';
  import DoudizhuEntry from '../score/doudizhu/DoudizhuEntry.svelte';
  import * as doudizhu from '../score/doudizhu/draft';
  import * as wenling from '../score/wenling/draft';
  import WenlingEntry from '../score/wenling/WenlingEntry.svelte';
  import { wenlingBill } from './bills';
  import Conflict from './Conflict.svelte';
  import { isConflict, type OpenPad } from './pad.svelte';

  type Facts = PadHandChange['facts'];

  let { open, pad, number }: { open: OpenPad; pad: Pad; number: number } = $props();

  const { game, names, rules } = $derived(pad.terms);
  const saved = $derived(pad.hands.find((hand) => hand.number === number));
  const stake = $derived(saved?.stake ?? pad.stake);

  // After a reload the address holds the draft, and which version of the hand it began from.
  const address = readAddress();
  const resumed = wholeNumber(address.revision, Infinity);
  const revision = resumed ?? untrack(() => saved?.revision ?? 0);
  let tiles = $state(wenling.readDraft(address));
  let cards = $state(doudizhu.readDraft(address));
  let begun = $state(resumed !== null);
  let contested = $state.raw<Facts>();
  let saving = false;
  const beginning = untrack(begin);

  keepInAddress(() => {
    const draft = game === 'wenling' ? wenling.draftFields(tiles) : cards;
    return begun ? { revision, ...draft } : {};
  });

  async function begin() {
    if (begun) return;
    const facts = saved?.facts ?? { dealer: pad.dealer };
    if ('seats' in facts) tiles = wenling.draftOf(await wenlingBill(facts, pad));
    else if ('result' in facts) cards = doudizhu.draftOf(facts);
    else tiles.dealer = facts.dealer;
    begun = true;
  }

  const leave = () => navigate(`/pad/${pad.key}`, { replace: true });

  async function save(place: number, change: PadHandChange) {
    if (saving) return;
    saving = true;
    try {
      await open.saveHand(place, change);
      leave();
    } catch (failure) {
      saving = false;
      if (!isConflict(failure)) return toastFailure(failure);
      await open.refresh();
      contested = change.facts;
    }
  }
</script>

{#snippet actions(facts: Facts)}
  <Button variant="primary" size="large" onclick={() => save(number, { revision, facts })}>
    {revision ? t('pad.save_correction') : t('pad.save_hand')}
  </Button>
{/snippet}

<Awaited promise={beginning}>
  {#if game === 'wenling'}
    <WenlingEntry bind:draft={tiles} {names} {rules} {stake} {actions}>
      {#snippet shortcut()}
        {const facts = $derived({ dealer: tiles.dealer ?? pad.dealer, drawn: true as const })}
        <Button onclick={() => save(number, { revision, facts })}>{t('pad.drawn')}</Button>
      {/snippet}
    </WenlingEntry>
  {:else}
    <DoudizhuEntry bind:draft={cards} {names} {rules} {stake} {actions} />
  {/if}
</Awaited>

{#if contested && saved}
  {const facts = $derived(contested)}
  <Conflict
    {names}
    scores={saved.scores}
    onkeep={leave}
    onreplace={() => save(number, { revision: saved.revision, facts })}
    onappend={revision ? undefined : () => save(pad.hands.length + 1, { revision, facts })}
    onclose={() => (contested = undefined)}
  />
{/if}
