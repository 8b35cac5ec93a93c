<!-- The results, to print and pin up. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Following from '../Following.svelte';
  import Corrections from '../overview/Corrections.svelte';
  import Standings from '../overview/Standings.svelte';
  import { summarise, wordScoring, wordStage } from '../wording';
  import Printable from './Printable.svelte';

  let { id }: { id: string } = $props();
</script>

<Following {id}>
  {#snippet children(feed)}
    {const { contest, latest } = $derived(feed)}
    <Printable {id} title={t('contest.sheet.title')}>
      <div>
        <h2>{contest.name}</h2>
        <p>{summarise(contest.format)} · {wordStage(contest, latest)}</p>
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
      <div class="scrolls" tabindex="0"><Standings {feed} whole /></div>
      <p class="soft">{wordScoring(contest.format)}</p>
      <Corrections {feed} corrections={contest.corrections} />
    </Printable>
  {/snippet}
</Following>

<style>
  .scrolls {
    font-size: var(--text-sm);
  }

  @media screen {
    .scrolls {
      overflow-x: auto;
    }

    .scrolls > :global(*) {
      min-width: 44rem;
    }
  }
</style>
