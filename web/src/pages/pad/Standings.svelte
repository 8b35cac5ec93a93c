<!-- Each player's total. It is also the chart's key. -->
<script lang="ts">
  import { gameSpec } from '$games/spec';
  import type { Pad } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Points } from '$lib/ui';
  import { LINES } from './lines';

  let { pad }: { pad: Pad } = $props();

  const longest = $derived(Math.max(...pad.totals.map((total) => `${Math.abs(total)}`.length)));
</script>

<ul aria-label={t('pad.totals')} aria-live="polite" style:--signs={longest + 1}>
  {#each pad.terms.seating as player (player)}
    {const name = $derived(pad.terms.names[player])}
    <li>
      <span class={['name', { long: name.length > 4 }]}>{name}</span>
      <span class="total"><Points value={pad.totals[player]} /></span>
      <svg viewBox="0 0 40 4" aria-hidden="true">
        <path
          d="M2 2h36"
          style:stroke={LINES[player].colour}
          stroke-dasharray={LINES[player].dashes}
        />
      </svg>
      {#if gameSpec(pad.terms.game).hasDealer && player === pad.dealer}
        <small>{t('pad.dealer')}</small>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-1);
    margin: 0 calc(-1 * var(--space-1));
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    display: grid;
    grid-template: 1fr auto auto / minmax(0, 1fr);
    gap: 2px;
    place-items: center;
    padding: var(--space-4) 2px var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper-light);
  }

  .name {
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .long {
    font-size: min(var(--text-sm), 3.6vw);
  }

  .total {
    font-size: min(var(--text-xl), 25vw / var(--signs));
  }

  svg {
    width: 40px;
    stroke-linecap: round;
    stroke-width: 2.5;
  }

  small {
    position: absolute;
    top: -0.75em;
    padding: 0 var(--space-2);
    border-radius: var(--radius-pill);
    background: var(--jade-600);
    color: #fff;
    font-size: var(--text-sm);
    font-weight: 600;
  }
</style>
