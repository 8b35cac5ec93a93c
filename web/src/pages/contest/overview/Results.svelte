<!-- The standings, how they come about, and the ways to take them away. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Picture from '$lib/pictures/Picture.svelte';
  import { Button } from '$lib/ui';
  import { drawStandings } from '../displays/picture';
  import type { Feed } from '../feed.svelte';
  import { wordScoring } from '../wording';
  import Corrections from './Corrections.svelte';
  import Standings from './Standings.svelte';

  let { feed }: { feed: Feed } = $props();

  const { contest, id } = $derived(feed);
  let picture = $state('');
</script>

<Standings {feed} />
<p class="soft">{wordScoring(contest.format)}</p>
<Corrections {feed} corrections={contest.corrections} />
<div class="cluster">
  <Button icon="share" onclick={() => (picture = drawStandings(feed))}>
    {t('results.picture.make')}
  </Button>
  <Button icon="list" href="/contest/{id}/sheet">{t('contest.sheet.title')}</Button>
  <Button icon="download" href="/api/contests/{id}/csv" download="">{t('pad.export')}</Button>
</div>

{#if picture}
  <Picture
    src={picture}
    alt="{contest.name} · {t('contest.tabs.standings')}"
    onclose={() => (picture = '')}
  />
{/if}
