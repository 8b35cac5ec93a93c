<script lang="ts">
  import { t } from '$lib/i18n';
  import { Choice, Switch } from '$lib/ui';
  import { options, ORDERS } from './options';
</script>

<Switch
  label={t('doudizhu_table.counter.name')}
  hint={t('doudizhu_table.counter.hint')}
  bind:checked={options.counter.value}
/>
<Switch
  label={t('doudizhu_table.auto_pass.name')}
  hint={t('doudizhu_table.auto_pass.hint')}
  bind:checked={options.autoPass.value}
/>
<Choice
  label={t('doudizhu_table.sort')}
  options={ORDERS.map((value) => ({ value, label: t(`doudizhu_table.orders.${value}`) }))}
  bind:value={options.order.value}
/>
<p class="soft">{t('doudizhu_table.keys')}</p>

<style>
  p {
    font-size: var(--text-sm);
  }

  @media (hover: none) {
    p {
      display: none;
    }
  }
</style>
