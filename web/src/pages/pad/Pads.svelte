<!-- The pads that this browser knows, and a new one. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import type { PadTerms } from '$lib/api/schema';
  import GameChoice from '$lib/hall/GameChoice.svelte';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Form, Icon, Page, Panel, Tag } from '$lib/ui';
  import { knownPads } from './pad.svelte';
  import TermsFields from './TermsFields.svelte';

  const [latest] = knownPads.value.filter(({ editable }) => editable);

  let terms = $state<PadTerms>({
    game: latest?.game ?? 'wenling',
    names: [...(latest?.names ?? ['', '', '', ''])],
    stake: 1,
    first_dealer: 0,
    rules: {},
  });

  async function start() {
    const { key } = await ask(api.POST('/api/pads', { body: terms }));
    navigate(`/pad/${key}`);
  }
</script>

<Page title={t('pad.title')} back="/">
  {#if knownPads.value.length}
    <Panel title={t('pad.known')}>
      <ul>
        {#each knownPads.value as { key, game, names, editable } (key)}
          <li>
            <a href="/pad/{key}">
              <span>
                <b>{names.join(t('common.comma'))}</b>
                <small class="soft">{t(`common.games.${game}`)}</small>
              </span>
              {#if !editable}<Tag>{t('pad.following')}</Tag>{/if}
              <Icon name="forward" />
            </a>
          </li>
        {/each}
      </ul>
    </Panel>
  {/if}
  <Panel title={t('pad.new')}>
    <Form label={t('pad.start')} submit={start} sticky>
      <GameChoice
        bind:value={() => terms.game, (game) => (terms = { ...terms, game, rules: {} })}
      />
      <TermsFields bind:terms />
    </Form>
  </Panel>
</Page>

<style>
  ul {
    max-height: 13.5rem;
    margin-top: calc(-1 * var(--space-2));
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }

  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
    outline-offset: -3px;
    text-decoration: none;
  }

  a > span {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
