<!-- A pad: the running totals, their chart, and every hand. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/i18n';
  import { Button, Empty, IconButton, Page, Panel, Tag } from '$lib/ui';
  import Actions from '$lib/scorer/Actions.svelte';
  import Chart from './Chart.svelte';
  import { dropDraft, findDraft, isEntered } from './drafts';
  import EditTerms from './EditTerms.svelte';
  import HandDialog from './HandDialog.svelte';
  import { standing } from './lookup';
  import Hands from './Hands.svelte';
  import Opening from './Opening.svelte';
  import { OpenPad } from './pad.svelte';
  import Share from './Share.svelte';
  import Standings from './Standings.svelte';

  let { key }: { key: string } = $props();

  const open = new OpenPad(untrack(() => key));
  const pad = $derived(open.value);
  const contest = $derived(pad?.contest);
  let dialog = $state<'share' | 'terms' | number>();
  const shown = $derived(pad?.hands.find(({ number }) => number === dialog));
  const onclose = () => (dialog = undefined);
  const drafted = $derived(pad && findDraft(key, 'new') && !isEntered(pad));

  $effect(() => {
    if (pad && isEntered(pad)) dropDraft(key, 'new');
  });
</script>

<Page
  title={contest
    ? t('pad.contest.title', { round: contest.round, table: contest.table })
    : t('pad.title')}
  back={contest ? `/contest/${contest.id}` : '/pad'}
>
  {#snippet actions()}
    {#if pad}
      <Button variant="quiet" size="small" icon="share" onclick={() => (dialog = 'share')}>
        {t('pad.share.title')}
      </Button>
    {/if}
    {#if pad?.editable && !contest}
      <IconButton icon="settings" label={t('pad.terms')} onclick={() => (dialog = 'terms')} />
    {/if}
  {/snippet}
  {#if pad}
    {const played = $derived(standing(pad))}
    <Panel>
      <p class="cluster soft">
        <span>{t(`common.games.${pad.terms.game}`)}</span>
        <span>{t('pad.stake', { stake: pad.terms.stake })}</span>
        {#if pad.stake !== pad.terms.stake}<Tag>{t('pad.doubled')}</Tag>{/if}
        {#if contest?.hands}<span>{t('pad.contest.hands', { hands: contest.hands })}</span>{/if}
        {#if !pad.editable && !contest?.closed}<Tag tone="jade">{t('pad.following')}</Tag>{/if}
        {#if open.failure}<Tag>{t('pad.offline')}</Tag>{/if}
      </p>
      <Standings {pad} />
      {#if played.length > 1}<Chart hands={played} />{/if}
      {#if pad.hands.length}
        <Hands {pad} onchoose={(number) => (dialog = number)} />
        <Button variant="quiet" icon="download" href="/api/pads/{key}/csv" download="">
          {t('pad.export')}
        </Button>
      {:else}
        <Empty text={t('pad.empty')} />
      {/if}
      {#if contest && (contest.closed || played.length === contest.hands)}
        <p class="soft">{contest.closed ? t('pad.errors.round_over') : t('pad.contest.done')}</p>
        <Actions>
          <Button variant="primary" size="large" href="/contest/{contest.id}">
            {t('pad.contest.page')}
          </Button>
        </Actions>
      {:else if pad.editable}
        <Actions>
          <Button variant="primary" size="large" href="/pad/{key}/new?known={pad.version}">
            {drafted ? t('pad.draft.resume') : t('pad.enter', { number: played.length + 1 })}
          </Button>
        </Actions>
      {/if}
    </Panel>
    {#if dialog === 'share'}
      <Share {pad} {onclose} />
    {:else if dialog === 'terms'}
      <EditTerms {open} {pad} {onclose} />
    {:else if shown}
      <HandDialog {open} {pad} hand={shown} {onclose} />
    {/if}
  {:else}
    <Opening failure={open.failure} />
  {/if}
</Page>

<style>
  p {
    justify-content: center;
    margin: calc(-1 * var(--space-1)) 0;
    font-size: var(--text-sm);
  }
</style>
