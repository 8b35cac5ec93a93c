<!-- How a round scores, and what decides between equal totals. -->
<script lang="ts">
  import type { ContestFormat } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Choice, Labelled, Stepper } from '$lib/ui';

  type TieBreak = ContestFormat['tie_breaks'][number];

  const METHODS = ['points', 'capped', 'places'] as const;
  const TIE_BREAKS: TieBreak[] = ['points', 'firsts', 'opponents', 'best_round', 'last_round'];
  const MOST_TIE_BREAKS = 3;

  let { format = $bindable() }: { format: ContestFormat } = $props();

  const slots = $derived([...format.tie_breaks, ''].slice(0, MOST_TIE_BREAKS));

  function chooseMethod(scoring: ContestFormat['scoring']) {
    // Points are the first tie-break, unless they are the score itself.
    const others = format.tie_breaks.filter((name) => name !== 'points');
    const ties = scoring === 'points' ? others : ['points' as const, ...others];
    [format.scoring, format.tie_breaks] = [scoring, ties.slice(0, MOST_TIE_BREAKS)];
    format.cap = scoring === 'capped' ? (format.cap ?? 1000) : null;
  }

  function chooseTieBreak(slot: number, chosen: string) {
    const names = slots.map((name, at) => (at === slot ? chosen : name));
    format.tie_breaks = names.filter(
      (name, at) => name && names.indexOf(name) === at,
    ) as TieBreak[];
  }
</script>

<Choice
  label={t('contest.format.scoring.label')}
  options={METHODS.map((value) => ({ value, label: t(`contest.format.scoring.${value}`) }))}
  bind:value={() => format.scoring, chooseMethod}
/>
{#if format.cap}
  <Stepper label={t('contest.format.cap')} least={1} most={1_000_000} bind:value={format.cap} />
{:else if format.scoring === 'places'}
  {#each format.places, place}
    <Stepper
      label={t('contest.format.place', { place: place + 1 })}
      least={0}
      most={1000}
      bind:value={format.places[place]}
    />
  {/each}
{/if}
{#each slots as chosen, slot (slot)}
  <Labelled label={t('contest.format.tie_break', { number: slot + 1 })}>
    <select bind:value={() => chosen, (name) => chooseTieBreak(slot, name)}>
      {#each TIE_BREAKS as name (name)}
        <option value={name}>{t(`contest.tie_breaks.${name}`)}</option>
      {/each}
      <option value="">{t('contest.tie_breaks.none')}</option>
    </select>
  </Labelled>
{/each}
