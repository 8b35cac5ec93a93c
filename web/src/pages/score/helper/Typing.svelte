<!-- A hand typed, pasted or dictated. The hall reads it. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Dialog, Form, TextField } from '$lib/ui';

  let { ontyped, onclose }: { ontyped: (tiles: string[]) => void; onclose: () => void } = $props();

  let text = $state('');

  const submit = async () => ontyped(await ask(api.POST('/api/wenling/tiles', { body: { text } })));
</script>

<Dialog title={t('scorer.helper.type')} {onclose}>
  <Form label={t('scorer.done')} {submit}>
    <TextField
      label={t('scorer.modes.hand')}
      hint={t('scorer.helper.spelling')}
      maxlength={200}
      autocapitalize="off"
      autocomplete="off"
      data-autofocus
      bind:value={text}
    />
  </Form>
</Dialog>
