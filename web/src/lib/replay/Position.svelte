<!-- What a seat held and had to answer. On paper. -->
<script lang="ts">
  import type { AnyView } from '$games/board';
  import type { Study } from '$games/study';

  interface Props {
    study: Study;
    view: AnyView;
    /** With what the other seats show. */
    table?: boolean;
  }

  let { study, view, table = false }: Props = $props();
</script>

<dl>
  <study.Holding {view} />
  {#if table}<study.Table {view} />{/if}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2) var(--space-3);
    align-items: center;
  }

  dl > :global(dt) {
    color: var(--text-soft);
    font-size: var(--text-sm);
  }

  dl > :global(.whole) {
    grid-column: 1 / -1;
  }

  @media (max-width: 480px) {
    dl > :global(:nth-child(-n + 2)) {
      grid-column: 1 / -1;
    }
  }
</style>
