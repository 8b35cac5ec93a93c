<!-- Enter under a name, or take one that the director has listed. -->
<script lang="ts">
  import { Refused, toastFailure } from '$lib/api';
  import type { ContestEntrant, ContestEntry, ContestPreview } from '$lib/api/schema';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Button, Confirm, Form, Panel, TextField } from '$lib/ui';
  import { matches } from '../names';
  import Row from '../Row.svelte';
  import { summarise } from '../wording';

  interface Props extends ContestPreview {
    enter: (entry: ContestEntry) => Promise<void>;
  }

  let { contest, claimable, enter }: Props = $props();

  let name = $state(session.unnamed ? '' : session.me.nickname);
  /** The name that the hall has asked about, as it is listed too. */
  let doubted = $state('');
  let claiming = $state.raw<ContestEntrant>();

  const open = $derived(contest.entry_open && contest.phase !== 'finished');
  const listed = $derived(contest.entrants.filter(({ number }) => claimable.includes(number)));
  const namesake = $derived(!!name && name === doubted);
  const likely = $derived(listed.filter(({ label }) => matches(label, name)));

  async function submit() {
    try {
      await enter({ name, namesake });
    } catch (failure) {
      if (failure instanceof Refused && failure.problem.code === 'contest.errors.name_listed') {
        doubted = name;
        if (likely.length === 1) [claiming] = likely;
      }
      throw failure;
    }
  }
</script>

<div class="welcome">
  <h2>{contest.name}</h2>
  <p class="soft">{summarise(contest.format)}</p>
</div>
<Panel>
  {#if open}
    <Form
      label={t(`contest.enter.${namesake ? 'namesake' : 'submit'}`)}
      variant={namesake ? 'quiet' : 'primary'}
      {submit}
    >
      <TextField label={t('contest.enter.name')} autocomplete="name" required bind:value={name} />
    </Form>
  {:else}
    <p>{t(`contest.errors.${contest.phase === 'finished' ? 'finished' : 'entry_closed'}`)}</p>
  {/if}
  {#if listed.length}
    <div>
      <p class="soft">{t('contest.enter.listed')}</p>
      {#each open && likely.length ? likely : listed as entrant (entrant.number)}
        <Row name={entrant.label} onclick={() => (claiming = entrant)} />
      {/each}
    </div>
  {/if}
  <Button variant="quiet" href="/contest/{contest.id}">{t('contest.enter.look')}</Button>
</Panel>

{#if claiming}
  {const { number, label } = $derived(claiming)}
  <Confirm
    title={t('contest.enter.claim.title')}
    text={t('contest.enter.claim.text', { name: label })}
    onconfirm={() => enter({ claim: number, namesake: false }).catch(toastFailure)}
    onclose={() => (claiming = undefined)}
  />
{/if}

<style>
  .welcome {
    text-align: center;
  }

  h2 {
    font: 700 clamp(1.6rem, 7.5vw, 2.25rem) / 1.2 var(--serif);
    overflow-wrap: anywhere;
  }
</style>
