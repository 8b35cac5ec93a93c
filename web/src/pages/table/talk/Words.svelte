<!-- What a line says. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { Icon } from '$lib/ui';
  import { pictureOf } from './reactions';
  import type { Line } from './talk.svelte';

  let { frame }: { frame: Line['frame'] } = $props();
</script>

{#if frame.type === 'said'}
  {t(`table.phrases.${frame.phrase}`)}
{:else if frame.type === 'wrote'}
  <bdi>{frame.text}</bdi>
{:else if frame.type === 'reacted'}
  <img src={pictureOf(frame.reaction)} alt={t(`talk.reactions.${frame.reaction}`)} />
{:else}
  <span><Icon name="voice" />{t('talk.seconds', { seconds: Math.ceil(frame.seconds) })}</span>
{/if}

<style>
  img {
    display: block;
    width: 36px;
    height: 36px;
  }

  span {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }
</style>
