<!-- Another editor has entered or changed the hand that the reader is saving. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { Button, Dialog, Points, ScoreTable } from '$lib/ui';

  interface Props {
    names: readonly string[];
    /** Theirs. */
    scores: readonly number[];
    onkeep: () => void;
    onreplace: () => void;
    /** Only a new hand can be another hand than theirs. */
    onappend?: () => void;
    onclose: () => void;
  }

  let { names, scores, onkeep, onreplace, onappend, onclose }: Props = $props();
</script>

<Dialog title={t('pad.conflict.title')} {onclose}>
  <div class="flow">
    <p>{t('pad.conflict.text')}</p>
    <ScoreTable>
      <thead>
        <tr>
          {#each names as name, seat (seat)}<th scope="col">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        <tr>
          {#each scores as value, seat (seat)}<td><Points {value} /></td>{/each}
        </tr>
      </tbody>
    </ScoreTable>
    <Button onclick={onkeep}>{t('pad.conflict.keep')}</Button>
    <Button onclick={onreplace}>{t('pad.conflict.replace')}</Button>
    {#if onappend}<Button onclick={onappend}>{t('pad.conflict.append')}</Button>{/if}
  </div>
</Dialog>
