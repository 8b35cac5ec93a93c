<script lang="ts">
  import type { MomentsProps } from '$games/board';
  import type { WenlingView } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import Moment from '$table/moments/Moment.svelte';
  import { watchHistory } from '$table/news.svelte';
  import AfterKong from './AfterKong.svelte';
  import Limit from './Limit.svelte';
  import Tuitu from './Tuitu.svelte';

  let { view, players }: MomentsProps<WenlingView> = $props();

  const news = watchHistory(() => view.history);
</script>

{#if view.bill?.win && news.events.some(({ kind }) => kind === 'win')}
  {const { seat, how, tile } = $derived(view.bill.win)}
  {const { name } = $derived(players[seat])}
  {const way = $derived(t(`wenling.wins.${how}`))}
  {#if how === 'tuitu'}
    <Moment title={way} {name} effect="tuitu" worth={1} win><Tuitu /></Moment>
  {:else if view.bill.seats[seat].limit}
    <Moment title={t('wenling.wins.limit')} name="{name} · {way}" effect="limit" worth={1} win>
      <Limit />
    </Moment>
  {:else if how === 'after kong'}
    <Moment title={way} {name} effect="after_kong" worth={0.55} win>
      <AfterKong {tile} wild={view.wilds.some((wild) => wild === tile)} />
    </Moment>
  {/if}
{/if}
