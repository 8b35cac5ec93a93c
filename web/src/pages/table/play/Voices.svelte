<!-- Gives each seat its player's voice, unless they are muted or the autopilot plays for them. -->
<script lang="ts">
  import { gameSpec } from '$games/spec';
  import type { Room } from '$lib/api/schema';
  import { preferences } from '$lib/preferences.svelte';
  import { seatVoices } from '$table/voices';
  import type { Talk } from '../talk/talk.svelte';

  let { room, talk }: { room: Room; talk: Talk } = $props();

  $effect(() => {
    if (preferences.muted.value) return;
    const voices = room.seats.map((each) =>
      each?.speaker && !each.autopilot && !talk.mutes(each.speaker) ? each.voice : null,
    );
    return seatVoices(voices, gameSpec(room.options.game).calls);
  });
</script>
