<!-- A member's home page. -->
<script lang="ts">
  import type { CircleFrame, CircleTable as Table } from '$lib/api/schema';
  import { lastCircle } from '$lib/circles/circles';
  import { session } from '$lib/hall/session.svelte';
  import { rewriteAddress } from '$lib/history';
  import { t } from '$lib/i18n';
  import ThisIsMe from '$lib/recovery/ThisIsMe.svelte';
  import { currentPath } from '$lib/root';
  import { prefetch } from '$lib/router.svelte';
  import { Button, Confirm } from '$lib/ui';
  import CircleHeader from './CircleHeader.svelte';
  import CircleTable from './CircleTable.svelte';
  import DailyPuzzles from './DailyPuzzles.svelte';
  import Grades from './Grades.svelte';
  import InviteDialog from './InviteDialog.svelte';
  import Members from './Members.svelte';
  import Newcomers from './Newcomers.svelte';
  import Notice from './Notice.svelte';
  import { isInside, leaveCircle, manages } from './roles';
  import { arrange, emptySeats } from './standing';

  let { details, tables, here }: { details: CircleFrame; tables: Table[]; here: string[] } =
    $props();

  const { circle, role, members } = $derived(details);
  const inside = $derived(members.filter((member) => isInside(member.role)));
  const pending = $derived(members.filter((member) => member.role === 'pending'));
  const { first, others } = $derived(arrange(circle.games, tables, session.me.id));
  const main = $derived(
    first.find(({ users }) => users.includes(session.me.id)) ??
      first.reduce((best, each) => (emptySeats(each) < emptySeats(best) ? each : best)),
  );
  /** A player who lost their browser has often joined again before finding the way back. */
  const mayBeMissed = $derived(
    role === 'member' &&
      !tables.some(({ users }) => users.includes(session.me.id)) &&
      tables.some(
        ({ phase, users }) =>
          (phase === 'playing' || phase === 'between') &&
          users.some((id) => id && !here.includes(id)),
      ),
  );
  const parting = $derived(inside.length === 1 ? 'last' : role === 'owner' ? 'owner' : 'member');
  // A circle that was just founded opens on its invitation, which a reload does not bring back.
  const founded = location.search === '?invite';
  if (founded) rewriteAddress(currentPath());
  let open = $state<'invite' | 'leave' | null>(founded ? 'invite' : null);
  const onclose = () => (open = null);

  $effect(() => void (lastCircle.value = circle.id));
  prefetch('/t/any');
</script>

<svelte:head><title>{circle.name} · {t('common.name')}</title></svelte:head>

<div class="circle">
  <CircleHeader
    name={circle.name}
    here={here.length}
    members={inside.length}
    pending={pending.length}
  />
  <main class="flow">
    {#if circle.notice}<Notice text={circle.notice} />{/if}
    <div class="columns">
      <div class="flow">
        <ul class="side-by-side" aria-label={t('circle.tables.label')}>
          {#each first as table (table.options.game)}
            <CircleTable circle={circle.id} {table} main={table === main} />
          {/each}
          {#each others as table (table.id)}
            <CircleTable circle={circle.id} {table} />
          {/each}
        </ul>
        {#if mayBeMissed}<ThisIsMe where={{ circle: circle.id }} variant="quiet" />{/if}
        <Button size="large" icon="trophy" href="/c/{circle.id}/results">
          {t('results.title')}
        </Button>
        <DailyPuzzles circle={circle.id} />
      </div>
      <div class="flow">
        <Newcomers circle={circle.id} {pending} />
        <Members {details} {here} oninvite={() => (open = 'invite')} />
        <Grades circle={circle.id} members={inside} />
        <div class="cluster">
          {#if manages(role)}
            <Button variant="quiet" icon="edit" href="/c/{circle.id}/settings">
              {t('circle.settings.title')}
            </Button>
          {/if}
          <Button variant="quiet" icon="leave" onclick={() => (open = 'leave')}>
            {t('circle.leave.title')}
          </Button>
        </div>
      </div>
    </div>
  </main>
</div>

{#if open === 'invite'}
  <InviteDialog {circle} replaceable={manages(role)} {onclose} />
{:else if open === 'leave'}
  <Confirm
    title={t('circle.leave.title')}
    text={t(`circle.leave.${parting}`)}
    onconfirm={() => leaveCircle(circle.id)}
    {onclose}
  />
{/if}

<style>
  .circle {
    max-width: 72rem;
    margin: 0 auto;
    padding: var(--page-padding);
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4) var(--space-5);
  }

  ul {
    gap: var(--space-4);
    align-items: stretch;
    padding: 0;
  }

  .cluster > :global(*) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }

  @media (min-width: 760px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 21rem;
    }
  }
</style>
