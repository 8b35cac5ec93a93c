<script lang="ts">
  import { untrack } from 'svelte';
  import type { Pad } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Dialog, Form } from '$lib/ui';
  import { isConflict, type OpenPad } from './pad.svelte';
  import TermsFields from './TermsFields.svelte';

  let { open, pad, onclose }: { open: OpenPad; pad: Pad; onclose: () => void } = $props();

  let terms = $state(untrack(() => ({ ...pad.terms, names: [...pad.terms.names] })));
  let revision = untrack(() => pad.revision);

  async function save() {
    try {
      await open.saveTerms(terms, revision);
    } catch (failure) {
      // The form says that someone else was first. Saving again is then a choice to overrule them.
      if (isConflict(failure)) revision = await open.refresh().then(() => pad.revision);
      throw failure;
    }
    onclose();
  }
</script>

<Dialog title={t('pad.terms')} {onclose}>
  <Form label={t('common.save')} submit={save}>
    <TermsFields bind:terms started={pad.hands.length > 0} />
  </Form>
</Dialog>
