<!-- Cards that are named by rank alone, as suits never matter. -->
<script lang="ts">
  import { isJoker } from '../pieces/cards';
  import Row from '../study/Row.svelte';

  let { pieces }: { pieces: string } = $props();

  const suited = (rank: string, place: number) => (isJoker(rank) ? rank : rank + '♠♥♣♦'[place % 4]);
</script>

<Row cards={[...pieces].map(suited)} />
