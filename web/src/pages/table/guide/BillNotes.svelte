<!-- How to read the bill below, with its own numbers. -->
<script lang="ts">
  import type { AnyView } from '$games/board';
  import type { Guide } from '$games/guide';
  import { playBots } from '$lib/hall/solo';
  import { t } from '$lib/i18n';
  import { Button } from '$lib/ui';

  let { guide, view, names }: { guide: Guide; view: AnyView; names: string[] } = $props();
</script>

<section aria-label={t('guide.reading')}>
  <b>{t('guide.reading')}</b>
  <ol>
    {#each guide.readBill(view, names) as sentence (sentence)}<li>{sentence}</li>{/each}
  </ol>
  <Button variant="jade" onclick={() => playBots(view.game)}>{t('guide.real')}</Button>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-2);
    margin-bottom: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--jade-100);
  }

  ol {
    padding-left: 1.4em;
    list-style: decimal;
    line-height: 1.4;
  }
</style>
