<!-- A person's face, filling its parent. A photo that cannot be had gives way to a portrait. -->
<script lang="ts">
  import { addressOf, dealtPortrait } from './portraits';

  let { name, face, seat }: { name: string; face?: string | null; seat?: number } = $props();

  let missing = $state<string | null>();
</script>

<img
  src={addressOf(face && face !== missing ? face : dealtPortrait(name, seat))}
  alt=""
  draggable="false"
  onerror={() => (missing = face)}
/>

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 50%;
  }
</style>
