<!-- Why the hall has closed a page's socket for good, and the ways on from there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t, wordProblem, type Problem } from '$lib/i18n';
  import { Button, Empty, Page, Panel } from '$lib/ui';

  let { title, problem, children }: { title: string; problem: Problem; children?: Snippet } =
    $props();
</script>

<Page {title} back="/">
  <Panel>
    <Empty text={wordProblem(problem)}>
      <div class="cluster">
        {@render children?.()}
        <Button variant="primary" href="/">{t('common.home')}</Button>
      </div>
    </Empty>
  </Panel>
</Page>
