<!-- A player's portrait. It follows from the name, and no two seats of a table share one. -->
<script lang="ts" module>
  const PORTRAITS = Object.values(
    import.meta.glob<string>('./avatars/*.svg', { eager: true, import: 'default' }),
  );
</script>

<script lang="ts">
  import { PLACES } from './places';

  let { name, seat }: { name: string; seat: number } = $props();

  const sum = $derived([...name].reduce((total, letter) => total + letter.charCodeAt(0), 0));
</script>

<img src={PORTRAITS[(sum * PLACES.length + seat) % PORTRAITS.length]} alt="" draggable="false" />

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 50%;
  }
</style>
