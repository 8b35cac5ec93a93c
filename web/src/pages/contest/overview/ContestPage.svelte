<script lang="ts">
  import { t } from '$lib/i18n';
  import { wordDifferences } from '$lib/rules/wording';
  import { Choice, IconButton, Page, Panel } from '$lib/ui';
  import Desk from '../director/Desk.svelte';
  import Following from '../Following.svelte';
  import RoundClock from '../RoundClock.svelte';
  import { summarise, wordStage } from '../wording';
  import Entrants from './Entrants.svelte';
  import Results from './Results.svelte';
  import Seating from './Seating.svelte';
  import YourSeat from './YourSeat.svelte';

  const TABS = ['seating', 'standings', 'entrants'] as const;

  let { id }: { id: string } = $props();

  /** Until the reader chooses, the page shows what matters at this stage. */
  let chosen = $state<(typeof TABS)[number]>();
</script>

<Following {id}>
  {#snippet children(feed)}
    {const { contest, latest, you } = $derived(feed)}
    {const differences = $derived(wordDifferences(contest.format.game, contest.format.rules))}
    {const tab = $derived(
      latest ? (chosen ?? (latest.phase === 'ended' ? 'standings' : 'seating')) : 'entrants',
    )}
    <Page title={contest.name} back="/contests" wide>
      {#snippet actions()}
        {#if you.director}
          <IconButton
            icon="settings"
            label={t('contest.settings.title')}
            href="/contest/{id}/settings"
          />
        {/if}
      {/snippet}
      <div>
        <p class="cluster stage">
          <b>{wordStage(contest, latest)}</b>
          {#if latest}<RoundClock {feed} round={latest} />{/if}
        </p>
        <p class="soft">{summarise(contest.format)}</p>
        {#if differences}<p class="soft">{t('house_rules.differs', { list: differences })}</p>{/if}
      </div>
      {#if you.entrant !== null}<YourSeat {feed} number={you.entrant} />{/if}
      {#if you.director}<Desk {feed} />{/if}
      <Panel>
        {#if latest}
          <Choice
            label={t('contest.tabs.label')}
            hideLabel
            options={TABS.map((value) => ({ value, label: t(`contest.tabs.${value}`) }))}
            bind:value={() => tab, (value) => (chosen = value)}
          />
        {/if}
        {#if tab === 'entrants'}
          <Entrants {feed} />
        {:else if tab === 'standings'}
          <Results {feed} />
        {:else if latest}
          <Seating {feed} {latest} />
        {/if}
      </Panel>
    </Page>
  {/snippet}
</Following>

<style>
  .stage {
    justify-content: space-between;
    font-size: var(--text-lg);
  }
</style>
