import { i18n } from '$lib/i18n';
import { Stored } from '$lib/stored.svelte';

/** Null until the player chooses, so that it follows the language. */
const corners = new Stored<boolean | null>('wenling.corners', null, [true, false]);

export const options = {
  showWaits: new Stored('wenling.show-waits', true),
  corners: {
    get value() {
      return corners.value ?? i18n.language === 'en';
    },
    set value(on: boolean) {
      corners.value = on;
    },
  },
  autoWin: new Stored('wenling.auto-win', false),
  noClaims: new Stored('wenling.no-claims', false),
};
