<!-- The buttons around the board, where a live table has its own, and what they open. -->
<script lang="ts">
  import type { Verdict } from '$lib/fairness/check';
  import DealCheck from '$lib/fairness/DealCheck.svelte';
  import CopyLink from '$lib/hall/CopyLink.svelte';
  import { t } from '$lib/i18n';
  import { SPEEDS } from '$lib/preferences.svelte';
  import { isFile } from '$lib/replay/files';
  import type { FinishedHand } from '$lib/replay/hand';
  import SeatChoice from '$lib/replay/SeatChoice.svelte';
  import { goBack } from '$lib/router.svelte';
  import { Button, Choice, CornerBar, Dialog, IconButton, Switch } from '$lib/ui';
  import { speed, type Playhead } from './playhead.svelte';

  interface Props {
    hand: FinishedHand;
    playhead: Playhead;
    /** Null until the deal has been checked. */
    verdict: Verdict | 'unchecked' | null;
  }

  let { hand, playhead, verdict }: Props = $props();

  const { id, record, hallRecord } = $derived(hand);
  const speeds = $derived(SPEEDS.map((value) => ({ value, label: t(`settings.speeds.${value}`) })));
  let open = $state<'menu' | 'deal' | 'view' | null>(null);
  const onclose = () => (open = null);
</script>

<CornerBar>
  {#snippet start()}
    <IconButton icon="back" label={t('common.back')} onclick={goBack} />
    <IconButton icon="menu" label={t('table.menu')} onclick={() => (open = 'menu')} />
  {/snippet}
  <h1>{t('replay.title')}</h1>
  {#snippet end()}
    {#if verdict}
      {const icon = $derived(
        verdict === 'failed' || verdict === 'unchecked' ? 'warning' : 'shield',
      )}
      <IconButton {icon} label={t('fairness.title')} onclick={() => (open = 'deal')} />
    {/if}
    <IconButton icon="eye" label={t('replay.view')} onclick={() => (open = 'view')} />
  {/snippet}
</CornerBar>

{#if open === 'menu'}
  <Dialog title={t('table.menu')} {onclose}>
    <div class="flow">
      <Button icon="hint" href="/review/{id}?seat={playhead.seat}">{t('replay.to_review')}</Button>
      {#if !isFile(id)}
        <CopyLink
          path={hand.address(playhead)}
          label={t('replay.share')}
          copied={t('replay.copied')}
          oncopy={onclose}
        />
        <Button icon="download" href="/api/hands/{id}" download="{record.game}-{id}.json">
          {t('replay.download')}
        </Button>
      {/if}
      <Button icon="list" href="/replay">{t('replay.file.title')}</Button>
      <Choice label={t('replay.speed')} options={speeds} bind:value={speed.value} />
    </div>
  </Dialog>
{:else if open === 'deal' && hallRecord}
  <Dialog title={t('fairness.title')} size="medium" {onclose}>
    <DealCheck hand={id} record={hallRecord} open />
  </Dialog>
{:else if open === 'view'}
  <Dialog title={t('replay.view')} {onclose}>
    <div class="flow">
      <SeatChoice {hand} bind:value={playhead.seat} />
      <Switch label={t('replay.open')} bind:checked={playhead.open} />
      <Switch
        label={t('replay.coach')}
        hint={t('replay.coach_hint')}
        bind:checked={playhead.coach}
      />
    </div>
  </Dialog>
{/if}

<style>
  h1 {
    font: 700 var(--text-lg) / 1 var(--font-display);
  }
</style>
