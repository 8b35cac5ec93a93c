import type { Study } from '$games/study';
import type { DoudizhuOutlook, DoudizhuView } from '$lib/api/schema';
import Holding from './Holding.svelte';
import Move from './Move.svelte';
import Outlook from './Outlook.svelte';
import Table from './Table.svelte';
import { actionName, summarise, wordAction } from './words';

export default {
  Move,
  Holding,
  Table,
  Outlook,
  summarise,
  wordAction,
  kindOf: actionName,
} satisfies Study<DoudizhuView, DoudizhuOutlook>;
