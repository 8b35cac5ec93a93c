<script lang="ts">
  import type { HouseRules } from '$games/board';
  import { Refused } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Dialog, Form, TextField } from '$lib/ui';
  import type { SavedRules } from './saved.svelte';

  interface Props {
    game: string;
    rules: HouseRules;
    saved: SavedRules;
    name: string;
    onsaved: () => void;
    onclose: () => void;
  }

  let { game, rules, saved, name, onsaved, onclose }: Props = $props();

  /** The hall tidies a name, so it may find taken one that looks free here. */
  let refused = $state<{ typed: string; as: unknown }>();
  const tidied = $derived(refused?.typed === name ? refused.as : name.trim());
  const taken = $derived(saved.of(game).find((set) => set.name === tidied));

  async function submit() {
    const typed = name;
    try {
      await saved.save(game, typed, rules, taken?.id);
    } catch (failure) {
      if (failure instanceof Refused) {
        refused = { typed, as: failure.problem.arguments.name };
        await saved.refresh();
      }
      throw failure;
    }
    onsaved();
    onclose();
  }
</script>

<Dialog title={t('house_rules.saved.title')} {onclose}>
  <Form label={taken ? t('house_rules.saved.replace') : t('common.save')} {submit}>
    <TextField
      label={t('house_rules.saved.name')}
      hint={taken
        ? t('house_rules.saved.taken', { name: taken.name })
        : t('house_rules.saved.hint')}
      required
      maxlength={16}
      autocomplete="off"
      data-autofocus
      bind:value={name}
    />
  </Form>
</Dialog>
