<script lang="ts">
  import CopyLink from '$lib/hall/CopyLink.svelte';
  import { t } from '$lib/i18n';
  import { Button, Switch } from '$lib/ui';
  import { keepInAddress, readAddress, readTerms, termFields } from '$lib/scorer/address.svelte';
  import ScorerPage from '$lib/scorer/ScorerPage.svelte';
  import { placeNames } from '$lib/scorer/seats';
  import Entry from './Entry.svelte';
  import { readDraft } from './draft';

  let terms = $state(readTerms('doudizhu'));
  let draft = $state(readDraft(readAddress()));
  let doubled = $state(readAddress().doubled === 'true');
  const stake = $derived(terms.stake * (doubled && terms.rules.huangfan ? 2 : 1));

  keepInAddress(() => ({ ...draft, doubled, ...termFields('doudizhu', terms) }));

  function another() {
    doubled = draft.result === 'void';
    draft = readDraft({});
  }
</script>

<ScorerPage tool="doudizhu" bind:terms>
  <Entry bind:draft names={placeNames()} rules={terms.rules} {stake}>
    {#if terms.rules.huangfan}
      <Switch label={t('pad.after_void')} bind:checked={doubled} />
    {/if}
    {#snippet actions()}
      <CopyLink />
      <Button variant="primary" onclick={another}>
        {t('scorer.another')}
      </Button>
    {/snippet}
  </Entry>
</ScorerPage>
