<script lang="ts">
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button, Choice, Empty, Page, Panel } from '$lib/ui';
  import Circles from './Circles.svelte';
  import Disk from './Disk.svelte';
  import People from './People.svelte';
  import Tables from './Tables.svelte';

  const PARTS = { people: People, circles: Circles, tables: Tables, disk: Disk };
  const NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];

  let shown = $state(NAMES[0]);
  const Part = $derived(PARTS[shown]);
</script>

<Page title={t('host.title')} back="/">
  {#if session.me.host}
    <Panel>
      <p>{t(`host.door.${session.me.door}`)}</p>
      <Button variant="jade" href="/">{t('host.enter')}</Button>
    </Panel>
    <Panel>
      <Choice
        label={t('host.title')}
        hideLabel
        options={NAMES.map((value) => ({ value, label: t(`host.${value}.title`) }))}
        bind:value={shown}
      />
      <Part />
    </Panel>
  {:else}
    <Panel><Empty text={t('door.errors.not_host')} /></Panel>
  {/if}
</Page>
