<!-- The pads that this browser knows, and a new one. -->
<script lang="ts">
  import { TOOLS } from '$games/spec';
  import { api, ask } from '$lib/api';
  import type { PadTerms } from '$lib/api/schema';
  import { draft } from '$lib/draft.svelte';
  import GameChoice from '$lib/hall/GameChoice.svelte';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Form, Page, Panel } from '$lib/ui';
  import { SEATS } from '$lib/scorer/seats';
  import { knownPads } from './known';
  import KnownPads from './KnownPads.svelte';
  import TermsFields from './TermsFields.svelte';

  const [latest] = knownPads.value.filter(({ editable }) => editable);

  const form = draft<{ terms: PadTerms }>('pad', {
    terms: {
      game: latest?.game ?? TOOLS[0].game,
      names: [...(latest?.names ?? ['', '', '', ''])],
      stake: 1,
      first_dealer: 0,
      rules: {},
      seating: [...SEATS],
    },
  });

  async function start() {
    const { key } = await ask(api.POST('/api/pads', { body: form.terms }));
    navigate(`/pad/${key}`);
  }
</script>

<Page title={t('pad.title')} back="/">
  <KnownPads />
  <Panel title={t('pad.new')}>
    <Form label={t('pad.start')} submit={start} sticky>
      <GameChoice
        bind:value={
          () => form.terms.game, (game) => (form.terms = { ...form.terms, game, rules: {} })
        }
      />
      <TermsFields bind:terms={form.terms} />
    </Form>
  </Panel>
</Page>
