<script lang="ts">
  import { api, ask } from '$lib/api';
  import Paged, { type PageQuery } from '$lib/hall/Paged.svelte';
  import { t } from '$lib/i18n';
  import PastMatch from './PastMatch.svelte';

  let { game }: { game: string } = $props();

  const load = (page: PageQuery) =>
    ask(api.GET('/api/me/matches', { params: { query: { game, ...page } } }));
</script>

<Paged limit={10} older={t('results.older')} {load}>
  {#snippet children(match, place)}<PastMatch {match} open={place === 0} />{/snippet}
</Paged>
