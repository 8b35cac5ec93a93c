<!-- A hand typed, pasted or dictated. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { Dialog, Form, TextField } from '$lib/ui';

  interface Props {
    text: string;
    submit: () => Promise<void>;
    onclose: () => void;
  }

  let { text = $bindable(), submit, onclose }: Props = $props();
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
