<script lang="ts">
  import { inTime, toastFailure } from '$lib/api';
  import Calls from '$lib/hall/Calls.svelte';
  import { session } from '$lib/hall/session.svelte';
  import { followHistory } from '$lib/history';
  import { i18n } from '$lib/i18n';
  import '$lib/install.svelte';
  import { preferences } from '$lib/preferences.svelte';
  import { followLink, router, showOrReload } from '$lib/router.svelte';
  import Awaited from '$lib/ui/Awaited.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Empty from '$lib/ui/Empty.svelte';
  import { guardGestures } from '$lib/ui/gestures.svelte';
  import Toasts from '$lib/ui/Toasts.svelte';
  import SignInAgain from './pages/account/SignInAgain.svelte';
  import Gate from './pages/door/Gate.svelte';

  const { language, largeText } = preferences;

  guardGestures();
  followHistory(showOrReload);

  const arrival = Promise.all([session.arrive(), inTime(i18n.load(language.value)), router.show()]);

  $effect(() => {
    if (i18n.ready) inTime(i18n.load(language.value)).catch(toastFailure);
  });

  $effect(() => {
    document.documentElement.classList.toggle('large-text', largeText.value);
  });
</script>

<svelte:document onclick={followLink} />

{#if i18n.ready}
  <Awaited promise={arrival}>
    {#if session.lostAccount}
      <SignInAgain />
    {:else if router.page}
      {#key router.page}
        {#if session.inside || router.page.public}
          <router.page.component {...router.page.params} />
        {:else}
          <Gate />
        {/if}
      {/key}
    {/if}
  </Awaited>
  <Calls />
  <Toasts />
{:else}
  {#await arrival catch}
    <!-- Not even the catalogue has come. -->
    <div class="felt">
      <Empty text="连不上茶馆 · The hall cannot be reached">
        <Button onclick={() => location.reload()}>重试 · Try again</Button>
      </Empty>
    </div>
  {/await}
{/if}
