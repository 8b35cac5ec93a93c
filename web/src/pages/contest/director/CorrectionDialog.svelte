<script lang="ts">
  import { untrack } from 'svelte';
  import { api, ask } from '$lib/api';
  import type { ContestRound, RoundTable } from '$lib/api/schema';
  import { signed, t } from '$lib/i18n';
  import { Dialog, Form, Switch, TextField } from '$lib/ui';
  import type { Feed } from '../feed.svelte';

  /** As a Chinese keyboard types it too. A phone's number pad has no minus, so it is not asked for. */
  const WHOLE_NUMBER = String.raw`\s*[+＋\-－−]?\s*[0-9０-９]{1,12}\s*`;

  interface Props {
    feed: Feed;
    round: ContestRound;
    table: RoundTable;
    hand: number | null;
    /** What the director saw. The hall refuses if it has changed since. */
    before: number[];
    onclose: () => void;
  }

  let { feed, round, table, hand, before, onclose }: Props = $props();

  const typed = $state(untrack(() => before.map(String)));
  const scores = $derived(
    typed.map((text) => Number(text.normalize('NFKC').replace('−', '-').replace(/\s/g, ''))),
  );
  const total = $derived(scores.reduce((sum, score) => sum + score));
  let reason = $state('');
  /** A duplicate round's totals change only by a penalty, and its hands never do. */
  let penalty = $state(untrack(() => round.duplicate && !hand));

  async function submit() {
    const body = {
      round: round.number,
      table: table.number,
      hand,
      before,
      scores,
      penalty,
      reason,
    };
    await ask(api.POST('/api/contests/{contest_id}/corrections', { params: feed.params(), body }));
    onclose();
  }
</script>

<Dialog title={t('contest.correct.title')} {onclose}>
  <Form label={t('common.save')} sticky {submit}>
    <p class="soft">{t(`contest.correct.text.${feed.contest.format.venue}`)}</p>
    <div class="scores">
      {#each table.seats as entrant, seat (seat)}
        <TextField
          label={feed.nameOf(entrant)}
          required
          pattern={WHOLE_NUMBER}
          autocomplete="off"
          bind:value={typed[seat]}
        />
      {/each}
    </div>
    {#if !round.duplicate}
      <Switch
        label={t('contest.correct.penalty')}
        hint={t('contest.correct.sum', { total: Number.isNaN(total) ? '?' : signed(total) })}
        bind:checked={penalty}
      />
    {/if}
    <TextField label={t('contest.correct.reason')} required bind:value={reason} />
  </Form>
</Dialog>

<style>
  .scores {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
    align-items: end;
    overflow-wrap: anywhere;
  }
</style>
