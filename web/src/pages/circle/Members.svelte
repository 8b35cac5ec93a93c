<!--
  The members, with those who are in the hall first. A manager taps one to look after them, and
  anyone taps their own face to change it.
-->
<script lang="ts">
  import type { CircleFrame, CircleMember } from '$lib/api/schema';
  import FaceDialog from '$lib/faces/FaceDialog.svelte';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button, Panel } from '$lib/ui';
  import Avatar from '$table/Avatar.svelte';
  import MemberDialog from './MemberDialog.svelte';
  import { isInside, manages } from './roles';

  const AT_FIRST = 16;

  interface Props {
    details: CircleFrame;
    here: string[];
    oninvite: () => void;
  }

  let { details, here, oninvite }: Props = $props();

  const { circle, role, members } = $derived(details);
  const inside = $derived(members.filter((member) => isInside(member.role)));
  const removed = $derived(members.filter((member) => member.role === 'removed'));
  const isHere = ({ id }: CircleMember) => here.includes(id);
  const listed = $derived([...inside.filter(isHere), ...inside.filter((each) => !isHere(each))]);
  let all = $state(false);
  let chosenId = $state('');
  const chosen = $derived(members.find(({ id }) => id === chosenId));
</script>

{#snippet faces(people: CircleMember[])}
  <ul>
    {#each people as member (member.id)}
      <li class={{ away: !isHere(member) }}>
        {#if manages(role) || member.id === session.me.id}
          <button type="button" onclick={() => (chosenId = member.id)}>
            {@render one(member)}
          </button>
        {:else}
          <div>{@render one(member)}</div>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#snippet one(member: CircleMember)}
  <span class="face">
    <Avatar name={member.name} face={member.face} />
    {#if manages(member.role)}<small>{t(`circle.roles.${member.role}`)}</small>{/if}
  </span>
  <span class="name">{member.name}</span>
  {#if isHere(member)}<span class="visually-hidden">{t('circle.members.here')}</span>{/if}
{/snippet}

<Panel title={t('circle.members.title')}>
  {@render faces(all ? listed : listed.slice(0, AT_FIRST))}
  {#if !all && listed.length > AT_FIRST}
    <Button variant="quiet" onclick={() => (all = true)}>
      {t('circle.members.all', { count: listed.length })}
    </Button>
  {/if}
  <Button size="large" icon="share" onclick={oninvite}>{t('room.invite.title')}</Button>
  {#if removed.length}
    <details>
      <summary class="soft">{t('circle.members.removed', { count: removed.length })}</summary>
      {@render faces(removed)}
    </details>
  {/if}
</Panel>

{#if chosenId === session.me.id}
  <FaceDialog onclose={() => (chosenId = '')} />
{:else if chosen && manages(role)}
  <MemberDialog {circle} {role} member={chosen} onclose={() => (chosenId = '')} />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.75rem, 1fr));
    gap: var(--space-3) var(--space-1);
    padding: 0;
    list-style: none;
  }

  li > * {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    justify-items: center;
    width: 100%;
  }

  .face {
    position: relative;
    width: 52px;
    height: 52px;
  }

  li:not(.away) .face::after {
    content: '';
    position: absolute;
    top: -1px;
    right: -1px;
    width: 16px;
    height: 16px;
    border: 2px solid var(--paper);
    border-radius: 50%;
    background: var(--jade-500);
  }

  .away :global(img) {
    opacity: 0.6;
    filter: grayscale(0.7);
  }

  small {
    position: absolute;
    bottom: -6px;
    left: 50%;
    padding: 0 6px;
    border-radius: var(--radius-pill);
    background: var(--jade-700);
    color: #fff;
    font-size: var(--text-xs);
    line-height: 1.35;
    white-space: nowrap;
    transform: translateX(-50%);
  }

  .name {
    max-width: 100%;
    overflow: hidden;
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  summary {
    line-height: var(--tap);
    cursor: pointer;
  }
</style>
