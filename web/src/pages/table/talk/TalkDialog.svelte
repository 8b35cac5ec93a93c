<!-- Every way to talk, what has been said, and whom to mute. Saying something closes it. -->
<script lang="ts">
  import { toastFailure } from '$lib/api';
  import type { RoomFrame } from '$lib/api/schema';
  import { nameOf } from '$lib/hall/players';
  import { t } from '$lib/i18n';
  import { READY_PHRASES } from '$lib/phrases';
  import { Button, Dialog, holdControl, Switch } from '$lib/ui';
  import type { Request } from '../channel.svelte';
  import type { Table } from '../table.svelte';
  import HoldToTalk from './HoldToTalk.svelte';
  import Log from './Log.svelte';
  import OwnWords from './OwnWords.svelte';
  import { pictureOf, REACTIONS } from './reactions';

  interface Props {
    table: Table;
    place: RoomFrame;
    onrecord: () => void;
    onclose: () => void;
  }

  let { table, place, onrecord, onclose }: Props = $props();

  const { talk } = $derived(table);
  const others = $derived(
    place.room.seats.flatMap((each, seat) =>
      each?.speaker && seat !== place.seat
        ? [{ speaker: each.speaker, name: nameOf(each, seat) }]
        : [],
    ),
  );

  /** Whether it was said. If not, the dialog stays, and so does what was typed. */
  function say(request: Request): Promise<boolean> {
    return holdControl(table.request(request)).then(
      () => (onclose(), true),
      (failure) => (toastFailure(failure), false),
    );
  }
</script>

<Dialog title={t('table.say')} size="medium" {onclose}>
  <div class="parts">
    {#if others.length || talk.lines.length}<Log {talk} />{/if}
    {#if place.seat === null}
      <p class="soft">{t('talk.only_seated')}</p>
    {:else}
      <HoldToTalk {talk} id={place.room.id} onsent={onclose} />
      <div class="reactions">
        {#each REACTIONS as reaction (reaction)}
          <button onclick={() => say({ type: 'react', reaction })}>
            <img src={pictureOf(reaction)} alt={t(`talk.reactions.${reaction}`)} />
          </button>
        {/each}
      </div>
      <OwnWords write={(text) => say({ type: 'write', text })} />
      <div class="phrases">
        {#each READY_PHRASES as phrase (phrase)}
          <Button onclick={() => say({ type: 'say', phrase })}>
            {t(`table.phrases.${phrase}`)}
          </Button>
        {/each}
      </div>
      <Button icon="voice" onclick={onrecord}>{t('voice.title')}</Button>
    {/if}
    {#each others as { speaker, name }, index (index)}
      <Switch
        label={t('talk.mute', { name })}
        bind:checked={() => talk.mutes(speaker), (on) => talk.setMuted(speaker, on)}
      />
    {/each}
  </div>
</Dialog>

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  .reactions {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    margin: 0 calc(-1 * var(--space-1));
  }

  .reactions button {
    padding: 2px;
    border-radius: 50%;
  }

  img {
    display: block;
    width: 40px;
    height: 40px;
  }

  .phrases {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9rem, 45%), 1fr));
    gap: var(--space-3) var(--space-2);
  }

  .phrases > :global(.button) {
    padding: var(--space-1);
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
</style>
