<!-- The settings that hold on every page. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { LANGUAGE_NAMES, LANGUAGES } from '$lib/i18n/languages';
  import { preferences } from '$lib/preferences.svelte';
  import { Choice, Switch } from '$lib/ui';

  const { language, largeText, muted } = preferences;
  const languages = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
</script>

<Switch
  label={t('settings.sound')}
  bind:checked={() => !muted.value, (on) => (muted.value = !on)}
/>
<Switch label={t('settings.large_text')} bind:checked={largeText.value} />
<Choice label={t('settings.language')} options={languages} bind:value={language.value} />
