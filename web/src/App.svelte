<script lang="ts">
  import { i18n } from '$lib/i18n';
  import { preferences } from '$lib/preferences.svelte';
  import { followLink, router } from '$lib/router.svelte';
  import Toasts from '$lib/ui/Toasts.svelte';

  $effect(() => {
    void i18n.load(preferences.language.value);
  });

  $effect(() => {
    document.documentElement.classList.toggle('large-text', preferences.largeText.value);
  });

  void router.show();
</script>

<svelte:window onpopstate={() => router.show()} />
<svelte:document onclick={followLink} />

{#if i18n.ready && router.page}
  {#key router.page}
    <router.page.component {...router.page.params} />
  {/key}
  <Toasts />
{/if}
