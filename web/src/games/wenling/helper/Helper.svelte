<!-- Any hand: how near it is, what to discard, and what its waits are worth. -->
<script lang="ts">
  import Tile from '../pieces/Tile.svelte';
  import { api, ask, Refused } from '$lib/api';
  import { t, wordProblem } from '$lib/i18n';
  import { Button, Choice } from '$lib/ui';
  import { keepInAddress, readAddress, readTerms, termFields } from '$lib/scorer/address.svelte';
  import { among } from '$lib/scorer/fields';
  import { Query } from '$lib/scorer/query.svelte';
  import ScorerPage from '$lib/scorer/ScorerPage.svelte';
  import { placeNames, SEATS, seatOptions } from '$lib/scorer/seats';
  import KeyboardLayout from '../scorer/tiles/KeyboardLayout.svelte';
  import * as tiles from '../scorer/tiles/holding';
  import Keyboard from '../scorer/tiles/Keyboard.svelte';
  import { Meanings } from '../scorer/tiles/meaning.svelte';
  import Modes from '../scorer/tiles/Modes.svelte';
  import EnteredTiles from '../scorer/tiles/EnteredTiles.svelte';
  import Failure from '../scorer/Failure.svelte';
  import Advice from './Advice.svelte';
  import { readTyped, typedOut } from './typed';
  import Typing from './Typing.svelte';

  const MODES = ['indicator', 'hand', 'chow', 'pung', 'kong', 'concealed kong'] as const;
  const NO_INDICATOR = 'notation.errors.no_indicator';

  const address = readAddress();
  let terms = $state(readTerms('wenling'));
  let indicator = $state(among(tiles.TILES, address.indicator));
  let wind = $state<number | null>(among(SEATS, address.wind) ?? 0);
  let holding = $state(tiles.readHolding(address.tiles));
  let mode = $state<(typeof MODES)[number]>('hand');
  let tapping = $state(!address.tiles);
  let typing = $state(false);
  let text = $state('');
  /** The tiles, typed out, that were on the page when `text` was last read or filled in. */
  let textIsFor = '';
  /** Set while a typed 财神 waits for the indicator to say what it is. */
  let unnamedWild = $state.raw<Refused | null>(null);

  keepInAddress(() => ({
    indicator,
    wind,
    tiles: tiles.writeHolding(holding),
    ...termFields('wenling', terms),
  }));

  const meanings = new Meanings(() => terms.rules);
  const meaning = $derived(meanings.of(indicator));
  const size = $derived(tiles.sizeOf(holding));
  const used = $derived([indicator ?? '', ...tiles.tilesOf(holding)]);
  const names = $derived(SEATS.map(() => placeNames()[0]));
  const analysis = new Query(
    () =>
      size % 3 && size <= tiles.FULL_HAND && meaning && tiles.isArranged(holding, meaning)
        ? { ...tiles.reported(holding), indicator, seat: wind ?? 0, rules: terms.rules }
        : null,
    (body) => ask(api.POST('/api/wenling/analysis', { body })),
  );

  $effect(() => {
    if (meaning && !tiles.isArranged(holding, meaning)) tiles.arrange(holding, meaning);
  });

  function allows(tile: string): boolean {
    if (mode === 'indicator') return true;
    return !!meaning && tiles.canAdd(mode, tile, meaning, used, tiles.FULL_HAND - size);
  }

  function pick(tile: string) {
    if (mode === 'indicator') indicator = tile === indicator ? null : tile;
    else if (meaning) tiles.add(holding, mode, tile, meaning);
    mode = 'hand';
    tapping = size < tiles.FULL_HAND;
    if (unnamedWild && indicator) takeTyped().catch(() => (typing = true));
    else unnamedWild = null;
  }

  function startTyping() {
    if (textIsFor !== typedOut(holding)) text = textIsFor = typedOut(holding);
    typing = true;
  }

  async function takeTyped() {
    unnamedWild = null;
    try {
      holding = await readTyped(text, indicator);
      textIsFor = typedOut(holding);
      tapping = false;
    } catch (failure) {
      if (!(failure instanceof Refused && failure.problem.code === NO_INDICATOR)) throw failure;
      unnamedWild = failure;
      startTapping('indicator');
    }
    typing = false;
  }

  function startTapping(first: typeof mode) {
    [mode, tapping] = [first, true];
  }
</script>

{#snippet keys()}
  <Modes modes={MODES} bind:value={mode} />
  <Keyboard
    wilds={mode === 'indicator' ? [] : meaning?.wilds}
    chosen={mode === 'indicator' ? indicator : null}
    {allows}
    onpick={pick}
  >
    {#snippet corner()}
      <Button variant="primary" onclick={() => (tapping = false)}>{t('scorer.done')}</Button>
    {/snippet}
  </Keyboard>
{/snippet}

<ScorerPage tool="helper" stakeless tabs={!tapping || !size} bind:terms>
  <KeyboardLayout keys={tapping ? keys : undefined}>
    <div class="tools">
      <Button size="small" onclick={() => startTapping('indicator')}>
        {#if indicator}<span class="shown"><Tile tile={indicator} /></span>{/if}
        {indicator ? t('wenling.indicator') : t('scorer.helper.no_indicator')}
      </Button>
      <Button size="small" onclick={startTyping}>{t('scorer.helper.type')}</Button>
      <Button size="small" onclick={() => ([holding, tapping] = [tiles.emptyHolding(), true])}>
        {t('scorer.helper.clear')}
      </Button>
    </div>
    <EnteredTiles bind:holding wilds={meaning?.wilds ?? []} />
    {#if !tapping}
      <Button icon="plus" onclick={() => startTapping('hand')}>{t('scorer.helper.tap')}</Button>
    {/if}
    {#if unnamedWild}<p role="status">{wordProblem(unnamedWild.problem)}</p>{/if}
    <Failure answer={meanings.failure ? meanings : analysis} {names} />
    {#if analysis.value}
      <Advice
        limit={Number(terms.rules.limit)}
        analysis={analysis.value}
        wilds={meaning?.wilds ?? []}
      />
      <Choice
        label={t('scorer.helper.wind')}
        options={seatOptions(SEATS.map((seat) => t(`wenling.winds.${seat + 1}z`)))}
        bind:value={wind}
      />
    {:else if size > tiles.FULL_HAND}
      <p role="status">{t('scorer.helper.too_many', { count: size })}</p>
    {:else if size % 3 === 0 && !unnamedWild}
      <p class="soft">{size ? t('scorer.helper.one_more') : t('scorer.helper.empty')}</p>
    {/if}
  </KeyboardLayout>
</ScorerPage>

{#if typing}<Typing bind:text submit={takeTyped} onclose={() => (typing = false)} />{/if}

<style>
  .tools {
    display: flex;
    gap: var(--space-2);
  }

  .tools > :global(*) {
    flex: 1 1 auto;
  }

  .shown {
    --tile: 21px;
    display: flex;
    margin-top: -4px;
  }

  p {
    text-align: center;
  }
</style>
