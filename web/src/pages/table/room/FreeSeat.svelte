<!-- Asks the owner before a person's seat is emptied, and whether they may come back. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { Button, Dialog, Switch } from '$lib/ui';

  interface Props {
    name: string;
    mayBan: boolean;
    onconfirm: (ban: boolean) => void;
    onclose: () => void;
  }

  let { name, mayBan, onconfirm, onclose }: Props = $props();

  let ban = $state(false);
</script>

<Dialog title={t('room.seat.remove', { name })} {onclose}>
  <div class="flow">
    <p>{t('room.free.text')}</p>
    {#if mayBan}<Switch
        label={t('room.free.ban')}
        hint={t('room.free.ban_hint')}
        bind:checked={ban}
      />{/if}
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>{t('common.cancel')}</Button>
    <Button variant="primary" onclick={() => onconfirm(ban)}>
      {t('room.free.confirm', { ban })}
    </Button>
  {/snippet}
</Dialog>
