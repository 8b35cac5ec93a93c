<!-- Asks before something that cannot be taken back. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    /** It names both the dialog and the button that goes ahead. */
    title: string;
    text: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  let { title, text, onconfirm, onclose }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p>{text}</p>
  {#snippet footer()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button variant="primary" onclick={onconfirm}>{title}</Button>
  {/snippet}
</Dialog>
