<!-- Cards laid out on a strip of felt, each lot with its caption. -->
<script lang="ts">
  import Card from '../pieces/Card.svelte';
  import { spell } from '../pieces/cards';
  import { cardsName } from '../pieces/names';

  let { figures }: { figures: { pieces: string; caption: string }[] } = $props();
</script>

<div class="figures felt">
  {#each figures as { pieces, caption } (caption)}
    {const faces = $derived(spell(pieces))}
    <figure class={{ long: faces.length > 6 }}>
      <div role="img" aria-label={cardsName(faces)}>
        {#each faces as card, index (index)}
          <span><Card {card} covered={index < faces.length - 1} /></span>
        {/each}
      </div>
      <figcaption>{caption}</figcaption>
    </figure>
  {/each}
</div>

<style>
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
    justify-content: center;
    padding: var(--space-4) var(--space-2) var(--space-3);
    border-radius: var(--radius);
  }

  figure {
    flex: 1 1 8rem;
    text-align: center;
  }

  .long {
    flex-basis: 16rem;
  }

  figure div {
    display: flex;
    justify-content: center;
    padding-left: 0.66em;
    font-size: min(58px, 12.5vw);
  }

  span {
    margin-left: -0.66em;
  }

  figcaption {
    display: grid;
    margin-top: var(--space-2);
    line-height: 1.35;
  }
</style>
