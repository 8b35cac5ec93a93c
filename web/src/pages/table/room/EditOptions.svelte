<script lang="ts">
  import { untrack } from 'svelte';
  import type { Options } from '$lib/api/schema';
  import OptionsForm from '$lib/hall/OptionsForm.svelte';
  import { t } from '$lib/i18n';
  import { Dialog, Form } from '$lib/ui';
  import type { Table } from '../table.svelte';
  import { rebased } from './rebase';

  let { table, agreed, onclose }: { table: Table; agreed: Options; onclose: () => void } = $props();

  let seen = untrack(() => agreed);
  let options = $state({ ...seen });

  // Saving sends every option, so the form must hold what has changed elsewhere meanwhile.
  $effect(() => {
    const form = untrack(() => $state.snapshot(options));
    [options, seen] = [rebased(seen, form, agreed), agreed];
  });
</script>

<Dialog title={t('room.edit_title')} size="large" {onclose}>
  <Form
    label={t('common.save')}
    sticky
    submit={() => table.request({ type: 'configure', options }).then(onclose)}
  >
    <OptionsForm bind:options />
  </Form>
</Dialog>
