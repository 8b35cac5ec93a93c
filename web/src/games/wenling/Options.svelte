<script lang="ts">
  import { t } from '$lib/i18n';
  import { Switch } from '$lib/ui';
  import { options } from './options';
</script>

{#each Object.entries(options) as [name, option] (name)}
  <Switch
    label={t(`wenling.options.${name}.name`)}
    hint={t(`wenling.options.${name}.hint`)}
    checked={option.value}
    onchange={(checked) => (option.value = checked)}
  />
{/each}
