<!-- Calls the player back to the table: by sound, by touch, and on the tab itself. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HandFrame, RoomFrame } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { preferences } from '$lib/preferences.svelte';
  import { sound } from '$table/sound';
  import { inHall } from '$lib/root';

  const BLINK_MS = 1000;

  let { place, hand }: { place: RoomFrame; hand: HandFrame } = $props();

  const decision = $derived(place.autopilot || place.room.paused ? null : hand.decision);
  const name = $derived(`${t(`common.games.${hand.view.game}`)} · ${t('common.name')}`);
  let hidden = $state(document.hidden);
  let lit = $state(true);

  $effect(() => {
    if (decision === null) return;
    untrack(() => {
      sound('turn');
      // Browsers refuse to vibrate before the first touch.
      if (!preferences.muted.value && navigator.userActivation?.hasBeenActive)
        navigator.vibrate?.(30);
    });
  });

  $effect(() => {
    if (decision === null || !hidden) return;
    const icon = document.querySelector('link[rel=icon]') as HTMLLinkElement;
    const usual = icon.href;
    icon.href = inHall('/icon-turn.svg');
    const timer = setInterval(() => (lit = !lit), BLINK_MS);
    return () => {
      clearInterval(timer);
      icon.href = usual;
      lit = true;
    };
  });
</script>

<svelte:document onvisibilitychange={() => (hidden = document.hidden)} />
<svelte:head>
  <title>{decision === null ? name : `${lit ? '●' : '○'} ${t('table.your_turn')} · ${name}`}</title>
</svelte:head>
