<!-- A guest registers, or signs in to an account made elsewhere. Either way their hands stay. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { Choice } from '$lib/ui';
  import CredentialsForm from './CredentialsForm.svelte';

  const MODES = ['register', 'sign_in'] as const;

  let mode = $state<(typeof MODES)[number]>('register');
  let username = $state('');
</script>

<Choice
  label={t('account.title')}
  hideLabel
  options={MODES.map((value) => ({ value, label: t(`account.modes.${value}.tab`) }))}
  bind:value={mode}
/>
<p>{t(`account.modes.${mode}.why`)}</p>
{#key mode}<CredentialsForm {mode} bind:username />{/key}
