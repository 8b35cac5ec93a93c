<!-- The deal has moved on the pad since the reader began a hand, and the dealer changes its bill. -->
<script lang="ts">
  import type { Pad } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Button, Dialog } from '$lib/ui';

  interface Props {
    pad: Pad;
    onchoose: (player: number) => void;
    onclose: () => void;
  }

  let { pad, onchoose, onclose }: Props = $props();

  const { names, seating } = $derived(pad.terms);
</script>

<Dialog title={t('pad.dealt.title')} {onclose}>
  <div class="flow">
    <p>{t('pad.dealt.text', { name: names[pad.dealer] })}</p>
    {#each seating as player (player)}
      <Button
        variant={player === pad.dealer ? 'primary' : 'secondary'}
        onclick={() => onchoose(player)}
      >
        {names[player]}
      </Button>
    {/each}
  </div>
</Dialog>
