<script lang="ts">
  import { t } from '$lib/i18n';
  import { Button, Empty, Page, Panel } from '$lib/ui';
</script>

<Page title={t('common.missing.title')}>
  <Panel>
    <Empty text={t('common.missing.text')}>
      <Button variant="primary" href="/">{t('common.home')}</Button>
    </Empty>
  </Panel>
</Page>
