import { Stored } from '$lib/stored.svelte';

export const options = {
  showWaits: new Stored('wenling.show-waits', true),
  autoWin: new Stored('wenling.auto-win', false),
  noClaims: new Stored('wenling.no-claims', false),
};
