/** While a moment is being shown, the settlement waits for it. */
export const moment = $state({ showing: false });
