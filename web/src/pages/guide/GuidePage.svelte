<!-- The little that must be known first, and the way into a guided hand. -->
<script lang="ts">
  import type { Guide } from '$games/guide';
  import { loadPart } from '$games/spec';
  import { api, ask, toastFailure } from '$lib/api';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { navigate } from '$lib/router.svelte';
  import { Awaited, Button, Page, Panel } from '$lib/ui';
  import Missing from '../missing/Missing.svelte';

  let { game }: { game: string } = $props();

  /** The table takes this page's place, so Back returns to where the guide was offered. */
  function sitDown({ record }: Guide) {
    const body = { record, upto: 0, seat: 0, level: 'easy', speed: 'slow' as const };
    ask(api.POST('/api/tables/practice', { body })).then(
      ({ id }) => navigate(`/t/${id}`, { replace: true }),
      toastFailure,
    );
  }
</script>

{#if session.game(game).name === game}
  <Page title={t(`common.games.${game}`)}>
    <Awaited promise={loadPart(game, 'guide')}>
      {#snippet children(guide)}
        <Panel>
          {#each Object.entries(guide.primer) as [name, pieces] (name)}
            <p>{t(`guide.${game}.primer.${name}.text`)}</p>
            <guide.Figures
              figures={[{ pieces, caption: t(`guide.${game}.primer.${name}.caption`) }]}
            />
          {/each}
          <p class="soft">{t('guide.arranged')}</p>
          <Button variant="primary" size="large" onclick={() => sitDown(guide)}>
            {t('guide.begin')}
          </Button>
        </Panel>
      {/snippet}
    </Awaited>
  </Page>
{:else}
  <Missing />
{/if}
