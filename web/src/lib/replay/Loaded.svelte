<!-- Fetches a finished hand and its game's parts, and until then shows a page that says so. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { loadStudy, type Study } from '$games/study';
  import { explainFailure } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Button, Empty, Loading, Page, Panel } from '$lib/ui';
  import { FinishedHand } from './hand';

  interface Props {
    id: string;
    title: string;
    children: Snippet<[FinishedHand, Study]>;
  }

  let { id, title, children }: Props = $props();

  const loading = $derived(
    FinishedHand.load(id).then(async (hand) => ({
      hand,
      study: await loadStudy(hand.record.game),
    })),
  );
</script>

{#await loading}
  <Page {title}><Loading /></Page>
{:then { hand, study }}
  {@render children(hand, study)}
{:catch failure}
  <Page {title}>
    <Panel>
      <Empty text={explainFailure(failure)}>
        <div class="cluster">
          <Button onclick={() => location.reload()}>{t('common.retry')}</Button>
          <Button href="/replay">{t('replay.file.title')}</Button>
        </div>
      </Empty>
    </Panel>
  </Page>
{/await}
