<!-- A contest's table before its first deal, which comes at the same time at every table. -->
<script lang="ts">
  import type { ContestTable, RoomFrame } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import { Page, Panel } from '$lib/ui';
  import Countdown from '../Countdown.svelte';
  import type { Table } from '../table.svelte';
  import Seats from './Seats.svelte';
  import Terms from './Terms.svelte';

  interface Props {
    table: Table;
    place: RoomFrame;
    contest: ContestTable;
  }

  let { table, place, contest }: Props = $props();
</script>

<Page
  title={t('table.contest.title', { round: contest.round, table: contest.table })}
  back="/contest/{contest.id}"
>
  <Panel>
    <div class="flow">
      {#if table.startsAt !== null}
        <h2>
          <Countdown until={table.startsAt} word={(seconds) => t('table.deals_in', { seconds })} />
        </h2>
      {/if}
      <Seats {table} {place} />
      <Terms room={place.room} />
    </div>
  </Panel>
</Page>
