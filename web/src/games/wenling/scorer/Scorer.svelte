<script lang="ts">
  import CopyLink from '$lib/hall/CopyLink.svelte';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import { keepInAddress, readAddress, readTerms, termFields } from '$lib/scorer/address.svelte';
  import ScorerPage from '$lib/scorer/ScorerPage.svelte';
  import { placeNames } from '$lib/scorer/seats';
  import { draftFields, readDraft } from './draft';
  import Entry from './Entry.svelte';

  let terms = $state(readTerms('wenling'));
  let draft = $state(readDraft(readAddress()));

  keepInAddress(() => ({ ...draftFields(draft), ...termFields('wenling', terms) }));
</script>

<ScorerPage tool="wenling" tabs={draft.step === 'indicator'} bind:terms>
  <Entry bind:draft names={placeNames()} {...terms}>
    {#snippet actions()}
      <CopyLink />
      <Button variant="primary" onclick={() => (draft = readDraft({}))}>
        {t('scorer.another')}
      </Button>
    {/snippet}
  </Entry>
</ScorerPage>
