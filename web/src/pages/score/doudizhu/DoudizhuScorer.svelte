<script lang="ts">
  import CopyLink from '$lib/hall/CopyLink.svelte';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';
  import { keepInAddress, readAddress, readTerms, termFields } from '../address.svelte';
  import ScorerPage from '../ScorerPage.svelte';
  import { placeNames } from '../seats';
  import DoudizhuEntry from './DoudizhuEntry.svelte';
  import { readDraft } from './draft';

  let terms = $state(readTerms('doudizhu'));
  let draft = $state(readDraft(readAddress()));

  keepInAddress(() => ({ ...draft, ...termFields(terms) }));
</script>

<ScorerPage tool="doudizhu" bind:terms>
  <DoudizhuEntry bind:draft names={placeNames()} {...terms}>
    {#snippet actions()}
      <CopyLink />
      <Button variant="primary" onclick={() => (draft = readDraft({}))}>
        {t('scorer.another')}
      </Button>
    {/snippet}
  </DoudizhuEntry>
</ScorerPage>
