<script lang="ts">
  import { untrack } from 'svelte';
  import { inTime } from '$lib/api';
  import type { Options } from '$lib/api/schema';
  import { rebased } from '$lib/hall/rebase';
  import { t } from '$lib/i18n';
  import { Awaited, Dialog, Form } from '$lib/ui';
  import type { Table } from '../table.svelte';

  let { table, agreed, onclose }: { table: Table; agreed: Options; onclose: () => void } = $props();

  // Few of a table's visitors open the form, so it is no part of their first load.
  const fields = inTime(import('$lib/hall/OptionsForm.svelte'));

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
    <Awaited promise={fields}>
      {#snippet children({ default: OptionsForm })}<OptionsForm bind:options />{/snippet}
    </Awaited>
  </Form>
</Dialog>
