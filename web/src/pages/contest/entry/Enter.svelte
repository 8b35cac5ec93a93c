<!-- Where an entry link leads. One who has entered passes straight through. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import type { ContestEntry } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Awaited, Loading, Page } from '$lib/ui';
  import EntryForm from './EntryForm.svelte';

  let { key }: { key: string } = $props();

  const params = $derived({ path: { key } });
  const show = (id: string) => navigate(`/contest/${id}`, { replace: true });
  const preview = $derived(
    ask(api.GET('/api/contest-links/{key}', { params })).then((found) => {
      const entered = found.you.entrant !== null && session.inside;
      if (entered) show(found.contest.id);
      return entered ? null : found;
    }),
  );

  async function enter(body: ContestEntry) {
    const { contest } = await ask(api.POST('/api/contest-links/{key}', { params, body }));
    await session.arrive(); // entering has let this visitor into the hall
    show(contest.id);
  }
</script>

<Page title={t('contest.enter.title')} back="/">
  <Awaited promise={preview}>
    {#snippet children(found)}
      {#if found}<EntryForm {...found} {enter} />{:else}<Loading />{/if}
    {/snippet}
  </Awaited>
</Page>
