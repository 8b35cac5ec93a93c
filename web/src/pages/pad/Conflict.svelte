<!-- Others have entered or changed hands that the reader has not seen. Both sides are shown. -->
<script lang="ts" module>
  import type { Pad, PadHand } from '$lib/api/schema';
  import type { Billed } from './bills';

  export interface Clash {
    /** The pad as it was when the hall refused, so that a choice is about what is shown. */
    pad: Pad;
    mine: Billed & { scores: number[] };
    theirs: PadHand[];
    /** The number of the hand that means the same as mine. */
    same?: number;
  }
</script>

<script lang="ts">
  import { t } from '$lib/i18n';
  import { Button, Dialog, Icon, Points } from '$lib/ui';
  import HandBill from './HandBill.svelte';
  import { ordinal } from './lookup';

  interface Props {
    clash: Clash;
    onkeep: () => void;
    onreplace: (hand: PadHand) => void;
    /** Only a new hand can be another hand than theirs. */
    onappend?: () => void;
    onclose: () => void;
  }

  let { clash, onkeep, onreplace, onappend, onclose }: Props = $props();

  const { pad, mine, theirs, same } = $derived(clash);
  const { names, seating } = $derived(pad.terms);
  const rows = $derived([
    ...theirs.map((hand) => ({
      hand,
      label: hand.undone ? t('pad.undone') : t('pad.hand', { number: ordinal(pad, hand.number) }),
    })),
    { hand: mine, label: t('pad.conflict.mine') },
  ]);
  let opened = $state<boolean[]>([]);
</script>

<Dialog title={t('pad.conflict.title')} size="medium" {onclose}>
  <div class="flow">
    <p>
      {same
        ? t('pad.conflict.same', { number: ordinal(pad, same) })
        : t('pad.conflict.text', { count: theirs.length })}
    </p>
    <div>
      <div class="row names soft" aria-hidden="true">
        <span></span>
        {#each seating as player (player)}<span>{names[player]}</span>{/each}
      </div>
      {#each rows as { hand, label }, row (row)}
        <details ontoggle={({ currentTarget }) => (opened[row] = currentTarget.open)}>
          <summary class="row">
            <span class="label">{label}</span>
            {#each seating as player (player)}
              <span>
                <span class="visually-hidden">{names[player]}</span>
                <Points value={hand.scores[player]} />
              </span>
            {/each}
            <Icon name="down" size="16px" />
          </summary>
          {#if opened[row]}<HandBill {pad} {hand} />{/if}
        </details>
      {/each}
    </div>
    <Button variant={same ? 'primary' : 'secondary'} onclick={onkeep}>
      {t(same ? 'pad.conflict.once' : 'pad.conflict.keep')}
    </Button>
    {#if !same && theirs.length === 1}
      <Button onclick={() => onreplace(theirs[0])}>{t('pad.conflict.replace')}</Button>
    {/if}
    {#if onappend}<Button onclick={onappend}>{t('pad.conflict.append')}</Button>{/if}
  </div>
</Dialog>

<style>
  .row {
    position: relative;
    display: grid;
    grid-template-columns: 3.8em repeat(4, minmax(0, 1fr)) 16px;
    align-items: center;
    font-size: min(var(--text-md), 4.2vw);
    text-align: center;
  }

  .names span {
    overflow: hidden;
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .label {
    font-size: var(--text-sm);
    text-align: start;
  }

  details {
    border-top: 1px solid var(--line);
  }

  summary {
    min-height: 48px;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary :global(svg) {
    transform: rotate(180deg);
  }
</style>
