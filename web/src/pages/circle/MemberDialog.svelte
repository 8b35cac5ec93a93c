<!-- What the owner or a helper can do about one person. -->
<script lang="ts">
  import { api, ask } from '$lib/api';
  import type { Circle, CircleMember, RoleChange } from '$lib/api/schema';
  import { t } from '$lib/i18n';
  import OneUseLink from '$lib/recovery/OneUseLink.svelte';
  import { Button, Confirm, Dialog } from '$lib/ui';
  import { isInside, manages, setRole } from './roles';

  interface Props {
    circle: Circle;
    /** The manager's own. */
    role: CircleMember['role'];
    member: CircleMember;
    onclose: () => void;
  }

  let { circle, role, member, onclose }: Props = $props();

  let confirming = $state<'owner' | 'removed' | null>(null);
  let helping = $state(false);
  const params = $derived({ path: { circle_id: circle.id, user_id: member.id } });
  const give = (given: RoleChange['role']) => setRole(circle.id, member.id, given).then(onclose);
</script>

<Dialog title={member.name} {onclose}>
  <div class="flow">
    <p class="soft">{t(`circle.about_roles.${member.role}`)}</p>
    {#if !isInside(member.role)}
      <Button onclick={() => give('member')}>{t('circle.member.readmit')}</Button>
    {:else if role === 'owner' || !manages(member.role)}
      {#if role === 'owner'}
        {const next = $derived(member.role === 'helper' ? 'member' : 'helper')}
        <Button onclick={() => (helping = true)}>{t('recovery.help')}</Button>
        <Button onclick={() => give(next)}>{t(`circle.member.make_${next}`)}</Button>
        <Button onclick={() => (confirming = 'owner')}>{t('circle.member.owner.title')}</Button>
      {/if}
      <Button onclick={() => (confirming = 'removed')}>{t('circle.member.removed.title')}</Button>
    {/if}
  </div>
</Dialog>

{#if confirming}
  {const given = $derived(confirming)}
  <Confirm
    title={t(`circle.member.${given}.title`)}
    text={t(`circle.member.${given}.text`, { name: member.name })}
    onconfirm={() => give(given)}
    onclose={() => (confirming = null)}
  />
{/if}

{#if helping}
  <OneUseLink
    title={t('recovery.help')}
    text={t('recovery.member', { name: member.name })}
    make={() => ask(api.POST('/api/circles/{circle_id}/members/{user_id}/link', { params }))}
    {onclose}
  />
{/if}
