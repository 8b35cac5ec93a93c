<script lang="ts">
  import CopyLink from '$lib/hall/CopyLink.svelte';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import { keepInAddress, readAddress, readTerms, termFields } from '../address.svelte';
  import ScorerPage from '../ScorerPage.svelte';
  import { placeNames } from '../seats';
  import { draftFields, readDraft } from './draft';
  import WenlingEntry from './WenlingEntry.svelte';

  let terms = $state(readTerms('wenling'));
  let draft = $state(readDraft(readAddress()));

  keepInAddress(() => ({ ...draftFields(draft), ...termFields(terms) }));
</script>

<ScorerPage tool="wenling" tabs={draft.step === 'indicator'} bind:terms>
  <WenlingEntry bind:draft names={placeNames()} {...terms}>
    {#snippet actions()}
      <CopyLink />
      <Button variant="primary" onclick={() => (draft = readDraft({}))}>
        {t('scorer.another')}
      </Button>
    {/snippet}
  </WenlingEntry>
</ScorerPage>
