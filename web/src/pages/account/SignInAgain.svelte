<!-- Shown in place of the page, or a table would seat its own player again as a stranger. -->
<script lang="ts">
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button, Dialog } from '$lib/ui';
  import CredentialsForm from './CredentialsForm.svelte';

  let username = $state(session.lostAccount);
</script>

<Dialog title={t('account.modes.sign_in.submit')}>
  <div class="flow">
    <p>{t('account.again.why')}</p>
    <CredentialsForm mode="sign_in" bind:username />
    <Button variant="quiet" wide onclick={() => session.forgetAccount()}>
      {t('account.again.as_guest')}
    </Button>
  </div>
</Dialog>
