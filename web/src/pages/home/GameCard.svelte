<script lang="ts">
  import { loadPart } from '$games/spec';
  import { inHall } from '$lib/root';
  import RulesPicker from '$lib/rules/RulesPicker.svelte';
  import LevelChoice from '$lib/hall/LevelChoice.svelte';
  import { wordLevel } from '$lib/hall/players';
  import { session } from '$lib/hall/session.svelte';
  import { playBots, soloChoices } from '$lib/hall/solo';
  import { quickMatch } from '$lib/hall/tables';
  import { t } from '$lib/i18n';
  import { Button, Dialog, Icon } from '$lib/ui';

  let { game }: { game: string } = $props();

  const { level, rules } = $derived(soloChoices(game));
  let choosing = $state(false);

  function start() {
    loadPart(game, 'Board').catch(() => {}); // a head start; the table page reports a failure
    void playBots(game);
  }
</script>

<section class="paper">
  <div class="cover" aria-hidden="true" data-overlaps>
    {#await loadPart(game, 'Cover').catch(() => null) then Cover}<Cover />{/await}
  </div>
  <div class="words">
    <h2>{t(`common.games.${game}`)}</h2>
    <p class="soft">{t(`home.games.${game}.about`)}</p>
  </div>
  <div class="start">
    <Button variant="primary" size="large" wide onclick={start}>
      {t(`home.games.${game}.start`)}
    </Button>
    <Button variant="quiet" size="small" wide href="/learn/{game}">{t('guide.offer')}</Button>
  </div>
  <div class="more">
    {#if session.hallIsOpen}<button onclick={() => quickMatch(game)}>
        <Icon name="bolt" />{t('home.quick')}
      </button>{/if}
    <button onclick={() => (choosing = true)}>
      <Icon name="bot" /><span>{t('home.bots', { level: wordLevel(level.value) })}</span>
    </button>
    <a href={inHall(`/rules/${game}`)}><Icon name="book" />{t('rules.link')}</a>
  </div>
</section>

{#if choosing}
  <Dialog title={t('home.solo')} size="medium" onclose={() => (choosing = false)}>
    <div class="flow">
      <LevelChoice {game} bind:value={level.value} />
      <RulesPicker {game} bind:rules={rules.value} />
    </div>
    {#snippet footer()}
      <Button variant="primary" onclick={start}>{t('home.begin')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section {
    --cover: clamp(104px, min(17vw, 34vh), 200px);
    --padding: clamp(12px, 1.6vw, 20px);
    display: grid;
    grid-template: 'cover words' 1fr 'cover start' auto 'more more' auto / var(--cover) minmax(
        0,
        1fr
      );
    overflow: hidden;
    border-radius: var(--radius-lg);
    box-shadow: var(--shadow-lg);
  }

  .cover {
    grid-area: cover;
    position: relative;
    min-height: var(--cover);
    overflow: hidden;
    background: radial-gradient(circle at 50% 45%, var(--jade-500), var(--jade-800) 85%);
    border: 5px solid var(--paper);
    border-right: 0;
    border-radius: var(--radius-lg) 0 0 0;
  }

  .words {
    grid-area: words;
    align-self: center;
    padding: var(--padding) var(--padding) 0;
  }

  h2 {
    font: 700 clamp(var(--text-xl), 2.6vw, 2.1rem) / 1.2 var(--font-display);
  }

  h2:lang(en) {
    font-size: clamp(var(--text-lg), 2vw, var(--text-xl));
  }

  p {
    margin-top: 2px;
    font-size: clamp(var(--text-sm), 1.3vw, var(--text-md));
    line-height: 1.35;
  }

  .start {
    grid-area: start;
    padding: var(--space-2) var(--padding) var(--padding);
  }

  .start > :global(button) {
    padding: 0.2em 0.4em;
  }

  .more {
    grid-area: more;
    display: grid; /* unlike flex, it gives a short label all its width before a long one */
    grid-auto-flow: column;
    background: var(--paper-dark);
    font-size: var(--text-sm);
  }

  .more > * {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    min-height: var(--tap);
    padding: 0 var(--space-1);
    line-height: 1.15;
    text-decoration: none;
    outline-offset: -4px;
  }

  .more span {
    overflow-wrap: anywhere;
  }

  .more > * + * {
    border-left: 1px solid var(--line);
  }

  @media (hover: hover) {
    .more > :hover {
      background: var(--paper-line);
    }
  }
</style>
