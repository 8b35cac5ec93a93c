<script lang="ts">
  import { api, ask } from '$lib/api';
  import { session } from '$lib/hall/session.svelte';
  import { t } from '$lib/i18n';
  import { Form, TextField, toast } from '$lib/ui';

  const PATHS = { register: '/api/me/register', sign_in: '/api/sign-in' } as const;

  interface Props {
    mode: keyof typeof PATHS;
    username: string;
  }

  let { mode, username = $bindable() }: Props = $props();

  let password = $state('');
  const registering = $derived(mode === 'register');

  async function submit() {
    const done = t(`account.modes.${mode}.done`);
    session.me = await ask(api.POST(PATHS[mode], { body: { username, password } }));
    toast(done);
  }
</script>

<Form label={t(`account.modes.${mode}.submit`)} {submit}>
  <TextField
    label={t('account.username.label')}
    hint={registering ? t('account.username.hint') : undefined}
    autocomplete="username"
    autocapitalize="none"
    spellcheck={false}
    required
    bind:value={username}
  />
  <TextField
    label={t('account.password.label')}
    hint={registering ? t('account.password.hint') : t('account.password.forgotten')}
    type="password"
    autocomplete={registering ? 'new-password' : 'current-password'}
    required
    bind:value={password}
  />
</Form>
