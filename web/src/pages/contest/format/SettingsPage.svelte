<script lang="ts">
  import { t } from '$lib/i18n';
  import { Empty, Page, Panel } from '$lib/ui';
  import Following from '../Following.svelte';
  import SettingsForm from './SettingsForm.svelte';

  let { id }: { id: string } = $props();
</script>

<Following {id}>
  {#snippet children(feed)}
    <Page title={t('contest.settings.title')} back="/contest/{id}" wide>
      <Panel>
        {#if feed.you.director}
          <SettingsForm {feed} />
        {:else}
          <Empty text={t('contest.errors.not_director')} />
        {/if}
      </Panel>
    </Page>
  {/snippet}
</Following>
