<script lang="ts">
  import { untrack } from 'svelte';
  import type { HandTerms, Pad } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { complete } from '$lib/rules/settings';
  import { Dialog, Form, Switch } from '$lib/ui';
  import { editOf, rebased, same, type HandTerm } from './edits';
  import { standing } from './lookup';
  import { isRefusal, type OpenPad } from './pad.svelte';
  import TermsFields from './TermsFields.svelte';

  const HAND_TERMS: HandTerm[] = ['seating', 'stake', 'rules'];

  let { open, pad, onclose }: { open: OpenPad; pad: Pad; onclose: () => void } = $props();

  // An older pad names fewer rules, and spelling out the rest must not count as changing them.
  const latest = $derived({ ...pad.terms, rules: complete(pad.terms.game, pad.terms.rules) });
  let seen = untrack(() => latest);
  let terms = $state(structuredClone(seen));
  let forAll = $state({ seating: false, stake: false, rules: false });

  const differs = (name: HandTerm, played: HandTerms) =>
    name === 'rules'
      ? !same(complete(terms.game, played.rules), complete(terms.game, terms.rules))
      : !same(played[name], terms[name]);

  // The stake's switch is always there: coming as the field loses focus, it would move Save away.
  const offered = $derived(
    HAND_TERMS.filter((name) =>
      standing(pad).some((hand) => name === 'stake' || differs(name, hand.terms)),
    ),
  );

  async function save() {
    const shared = offered.filter((name) => forAll[name]);
    try {
      await open.editTerms(editOf(seen, terms, shared));
    } catch (failure) {
      if (isRefusal(failure, 'changed')) {
        // The form shows what the other editor chose, so that a second tap cannot undo it.
        await open.refresh();
        [terms, seen] = [rebased(seen, terms, latest), latest];
        forAll = { seating: false, stake: false, rules: false };
      }
      throw failure;
    }
    onclose();
  }
</script>

<Dialog title={t('pad.terms')} {onclose}>
  <Form label={t('common.save')} submit={save} sticky>
    <TermsFields bind:terms movable started={pad.hands.length > 0} />
    {#each offered as name (name)}
      <Switch
        label={t(`pad.all_hands.${name}`)}
        hint={t(forAll[name] ? 'pad.all_hands.on' : 'pad.all_hands.off')}
        bind:checked={forAll[name]}
      />
    {/each}
  </Form>
</Dialog>
