<!-- A button of the `ActionBar`. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const VARIANTS = { main: 'primary', gold: 'gold', jade: 'jade', plain: 'secondary' } as const;

  interface Props extends HTMLButtonAttributes {
    tone?: keyof typeof VARIANTS;
  }

  let { tone = 'plain', ...rest }: Props = $props();
</script>

<Button {...rest} variant={VARIANTS[tone]} class={['action', rest.class]} />
