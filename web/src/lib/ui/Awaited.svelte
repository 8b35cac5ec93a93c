<!-- Shows what a request brings, and until then that it is on its way, or why it failed. -->
<script lang="ts" generics="Result">
  import type { Snippet } from 'svelte';
  import { explainFailure } from '$lib/api';
  import { t } from '$lib/i18n';
  import Button from './Button.svelte';
  import Empty from './Empty.svelte';
  import Loading from './Loading.svelte';

  let { promise, children }: { promise: Promise<Result>; children: Snippet<[Result]> } = $props();
</script>

{#await promise}
  <Loading />
{:then result}
  {@render children(result)}
{:catch failure}
  <Empty text={explainFailure(failure)}>
    <Button onclick={() => location.reload()}>{t('common.retry')}</Button>
  </Empty>
{/await}
