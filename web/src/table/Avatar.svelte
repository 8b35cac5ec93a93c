<!-- A person's face, filling its parent. A photo that cannot be had gives way to a portrait. -->
<script lang="ts">
  import { addressOf, dealtPortrait } from './portraits';

  let { name, face }: { name: string; face?: string | null } = $props();

  let missing = $state<string | null>();
</script>

<img
  src={addressOf(face && face !== missing ? face : dealtPortrait(name))}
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
