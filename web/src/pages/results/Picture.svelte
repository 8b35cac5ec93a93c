<!-- A plain image, which needs no clipboard or share sheet: WeChat and plain HTTP have neither. -->
<script lang="ts">
  import type { CircleResults } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Dialog } from '$lib/ui';
  import { drawResults } from './picture';
  import { wordPeriod } from './wording';

  interface Props {
    circle: string;
    results: CircleResults;
    onclose: () => void;
  }

  let { circle, results, onclose }: Props = $props();

  const picture = $derived(drawResults(circle, results));
</script>

<Dialog title={t('results.picture.title')} {onclose}>
  <p>{t('results.picture.how')}</p>
  <img src={picture} alt="{circle} · {t('results.title')} · {wordPeriod(results)}" />
</Dialog>

<style>
  img {
    display: block;
    width: 100%;
    margin-top: var(--space-2);
    border-radius: var(--radius);
  }
</style>
