<!-- A long notice is cut short until it is tapped, so that the tables stay in sight. -->
<script lang="ts">
  import { t } from '$lib/i18n';

  let { text }: { text: string } = $props();

  let whole = $state(false);
</script>

<button type="button" aria-expanded={whole} onclick={() => (whole = !whole)}>
  <span class={{ cut: !whole }}><b>{t('circle.settings.notice')}</b>{text}</span>
</button>

<style>
  button {
    min-height: var(--tap);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--plate);
    text-align: left;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  b {
    margin-right: var(--space-2);
    color: var(--on-felt-warning);
  }

  .cut {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
