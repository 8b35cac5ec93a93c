<!-- The frame of the scoring tools: tabs between them, and the table's stake and house rules. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gameSpec, TOOLS } from '$games/spec';
  import { inHall } from '$lib/root';
  import RulesPicker from '$lib/rules/RulesPicker.svelte';
  import { t } from '$lib/i18n';
  import { Button, Dialog, Page, Stepper } from '$lib/ui';
  import { MAX_STAKE, rememberedTerms, type Terms } from './address.svelte';

  interface Props {
    tool: string;
    terms: Terms;
    /** Once entry is under way, the tabs give up their room. */
    tabs?: boolean;
    /** The tool shows no payments. */
    stakeless?: boolean;
    children: Snippet;
  }

  let { tool, terms = $bindable(), tabs = true, stakeless, children }: Props = $props();

  const [{ game }] = $derived(TOOLS.filter(({ name }) => name === tool));
  let choosing = $state(false);

  function close() {
    choosing = false;
    rememberedTerms(game).value = $state.snapshot(terms);
  }
</script>

<Page title={t(`scorer.titles.${tool}`)} wide={gameSpec(game).wideEntry}>
  {#snippet actions()}
    <Button variant="quiet" size="small" icon="settings" onclick={() => (choosing = true)}>
      {t('scorer.rules')}
    </Button>
  {/snippet}
  {#if tabs}
    <nav aria-label={t('scorer.tools')}>
      {#each TOOLS as { name, path: href } (name)}
        <a href={inHall(href)} aria-current={name === tool ? 'page' : undefined}>
          {t(`scorer.tabs.${name}`)}
        </a>
      {/each}
    </nav>
  {/if}
  {@render children()}
</Page>

{#if choosing}
  <Dialog title={t('scorer.rules')} onclose={close}>
    <div class="flow">
      {#if !stakeless}
        <Stepper label={t('scorer.stake')} least={1} most={MAX_STAKE} bind:value={terms.stake} />
      {/if}
      <RulesPicker {game} bind:rules={terms.rules} />
    </div>
    {#snippet footer()}
      <Button variant="primary" wide onclick={close}>{t('scorer.done')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  nav {
    display: flex;
    margin-top: calc(-1 * var(--space-2));
    border-bottom: 1px solid var(--line);
  }

  a {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    min-height: var(--tap);
    margin-bottom: -1px;
    border-bottom: 3px solid transparent;
    color: var(--text-soft);
    line-height: 1.2;
    text-align: center;
    text-decoration: none;
  }

  a[aria-current] {
    border-color: var(--on-felt);
    color: var(--on-felt);
    font-weight: 700;
  }
</style>
