<!-- A page with a side for each game. It opens on the one that the reader played last. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, ask } from '$lib/api';
  import { rewriteAddress } from '$lib/history';
  import { Awaited } from '$lib/ui';
  import GameChoice from './GameChoice.svelte';
  import { session } from './session.svelte';

  let { children }: { children: Snippet<[string]> } = $props();

  let game = $state('');

  async function open() {
    const named = new URLSearchParams(location.search).get('game');
    const latest = named
      ? []
      : await ask(api.GET('/api/me/hands', { params: { query: { limit: 1 } } }));
    game = session.game(named ?? latest[0]?.game).name;
  }

  const opened = open();

  // The address keeps the choice, for the way back from a replay.
  function choose(name: string) {
    game = name;
    rewriteAddress(`?game=${name}`);
  }
</script>

<Awaited promise={opened}>
  <GameChoice bind:value={() => game, choose} />
  {@render children(game)}
</Awaited>
