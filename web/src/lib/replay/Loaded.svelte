<!-- Fetches a finished hand and its game's parts, and until then shows a page that says so. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { loadPart } from '$games/spec';
  import type { Study } from '$games/study';
  import { explainFailure } from '$lib/api';
  import { t } from '$lib/i18n';
  import { Button, Empty, Loading, Page, Panel } from '$lib/ui';
  import { isFile, keptRecord } from './files';
  import { FinishedHand } from './hand';

  interface Props {
    id: string;
    title: string;
    children: Snippet<[FinishedHand, Study]>;
  }

  let { id, title, children }: Props = $props();

  const elsewhere = $derived(isFile(id) && !keptRecord(id));

  async function load() {
    const hand = await FinishedHand.load(id);
    return { hand, study: await loadPart(hand.record.game, 'study') };
  }
</script>

{#snippet missing(text: string, retry: boolean)}
  <Page {title}>
    <Panel>
      <Empty {text}>
        <div class="cluster">
          {#if retry}<Button onclick={() => location.reload()}>{t('common.retry')}</Button>{/if}
          <Button href="/replay">{t('replay.file.title')}</Button>
        </div>
      </Empty>
    </Panel>
  </Page>
{/snippet}

{#if elsewhere}
  {@render missing(t('replay.file.elsewhere'), false)}
{:else}
  {#await load()}
    <Page {title}><Loading /></Page>
  {:then { hand, study }}
    {@render children(hand, study)}
  {:catch failure}
    {@render missing(explainFailure(failure), true)}
  {/await}
{/if}
