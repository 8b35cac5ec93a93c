<!-- The games that a circle's tables play, each with its saved options. -->
<script lang="ts" module>
  import type { Options } from '$lib/api/schema';

  export const usualOptions = (game: string): Options => ({
    game,
    hands: 8,
    stake: 1,
    clock: null,
    rules: {},
    speed: 'normal',
    public: false,
    spectators: true,
    advice: false,
  });
</script>

<script lang="ts">
  import OptionsForm from '$lib/hall/OptionsForm.svelte';
  import { session } from '$lib/hall/session.svelte';
  import { summarise } from '$lib/hall/tables';
  import { t } from '$lib/i18n';
  import { wordDifferences } from '$lib/rules/wording';
  import { Button, Dialog, Switch, toast } from '$lib/ui';

  let { games = $bindable() }: { games: Options[] } = $props();

  let editing = $state<number | null>(null);
  /** Switching a game off and on again keeps its rules. */
  const setAside: Record<string, Options> = {};

  function play(game: string, on: boolean) {
    const kept = games.filter((options) => options.game !== game);
    if (on) games = [...kept, setAside[game] ?? usualOptions(game)];
    else if (!kept.length) toast(t('circle.settings.one_game'));
    else [setAside[game], games] = [games.find((each) => !kept.includes(each)) as Options, kept];
  }

  const word = (options: Options) =>
    [summarise(options), wordDifferences(options.game, options.rules)].filter(Boolean).join(' · ');
</script>

{#each session.games as { name } (name)}
  {const index = $derived(games.findIndex(({ game }) => game === name))}
  <div role="group" aria-label={t(`common.games.${name}`)}>
    <Switch
      label={t(`common.games.${name}`)}
      hint={index < 0 ? undefined : word(games[index])}
      bind:checked={() => index >= 0, (on) => play(name, on)}
    />
    {#if index >= 0}
      <Button size="small" icon="settings" onclick={() => (editing = index)}>
        {t('room.edit_title')}
      </Button>
    {/if}
  </div>
{/each}

{#if editing !== null}
  <Dialog
    title={t(`common.games.${games[editing].game}`)}
    size="large"
    onclose={() => (editing = null)}
  >
    <div class="flow"><OptionsForm lasting bind:options={games[editing]} /></div>
    {#snippet footer()}
      <Button variant="jade" onclick={() => (editing = null)}>{t('circle.settings.done')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  [role='group'] > :global(.button) {
    margin-top: var(--space-1);
  }

  [role='group'] {
    padding: var(--space-1) var(--space-3) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
