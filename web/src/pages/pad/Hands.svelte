<!-- The hands, the latest first. One that was undone stays, struck out, and can be put back. -->
<script lang="ts">
  import type { Pad } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Icon, Points } from '$lib/ui';
  import { standing } from './lookup';

  const AT_A_TIME = 50;

  let { pad, onchoose }: { pad: Pad; onchoose: (number: number) => void } = $props();

  const { names, seating } = $derived(pad.terms);
  let shown = $state(AT_A_TIME);
  const ordinals = $derived(new Map(standing(pad).map(({ number }, index) => [number, index + 1])));
</script>

<div>
  <div class="row head soft" aria-hidden="true">
    <span>{t('pad.hand_column')}</span>
    {#each seating as player (player)}<span>{names[player]}</span>{/each}
  </div>
  <ol aria-label={t('pad.hands')}>
    {#each pad.hands.slice(-shown).reverse() as { number, undone, scores } (number)}
      <li>
        <button type="button" class={['row', { undone }]} onclick={() => onchoose(number)}>
          <span class="visually-hidden">
            {undone ? t('pad.undone') : t('pad.hand', { number: ordinals.get(number) ?? 0 })}
          </span>
          <span class="soft" aria-hidden="true">{ordinals.get(number) ?? '–'}</span>
          {#each seating as player (player)}
            <span class="score">
              <span class="visually-hidden">{names[player]}</span>
              <Points value={scores[player]} />
            </span>
          {/each}
          <Icon name={undone && pad.editable ? 'undo' : 'forward'} size="16px" />
        </button>
      </li>
    {/each}
  </ol>
</div>
{#if pad.hands.length > shown}
  <Button onclick={() => (shown += AT_A_TIME)}>{t('history.older')}</Button>
{/if}

<style>
  ol {
    padding: 0;
    list-style: none;
  }

  .row {
    position: relative;
    display: grid;
    grid-template-columns: 2.2em repeat(4, minmax(0, 1fr)) 16px;
    align-items: center;
    width: 100%;
    border-bottom: 1px solid var(--line);
    text-align: center;
  }

  .head {
    padding-bottom: var(--space-1);
    border-bottom: 3px double var(--line);
  }

  .head span {
    overflow: hidden;
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button {
    min-height: 48px;
  }

  .score {
    font-size: min(var(--text-md), 4.6vw);
  }

  .undone .score :global(b) {
    color: var(--text-soft);
    font-weight: 400;
    text-decoration: line-through;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--paper-light);
    }
  }
</style>
