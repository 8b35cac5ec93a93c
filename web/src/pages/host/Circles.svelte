<script lang="ts">
  import { api, ask } from '$lib/api';
  import { t } from '$lib/i18n';
  import List from './List.svelte';

  const load = (offset: number) =>
    ask(api.GET('/api/host/circles', { params: { query: { offset } } }));
</script>

<List {load} empty={t('host.circles.none')}>
  {#snippet about({ name, owner, members })}
    <b>{name}</b>
    <small class="soft">{t('host.circles.about', { owner, members })}</small>
  {/snippet}
</List>
