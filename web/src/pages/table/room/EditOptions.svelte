<script lang="ts">
  import type { Options } from '$lib/api/schema';
  import OptionsForm from '$lib/hall/OptionsForm.svelte';
  import { t } from '$lib/i18n';
  import { Dialog, Form } from '$lib/ui';
  import type { Table } from '../table.svelte';

  let { table, agreed, onclose }: { table: Table; agreed: Options; onclose: () => void } = $props();

  // svelte-ignore state_referenced_locally (a draft starts from the options as they were)
  let options = $state({ ...agreed });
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
