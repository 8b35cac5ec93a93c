import type { Guide } from '$games/guide';
import type { DoudizhuAids, DoudizhuView } from '$lib/api/schema';
import Figures from '../rules/Figures.svelte';
import { readBill } from './bill';
import record from './record.json';
import { step } from './steps';

const primer = {
  aim: '3♠4♥K♣A♦2♠',
  turns: '8♠8♦',
  bombs: '5♥5♣5♦5♠',
};

export default { record, Figures, primer, step, readBill } satisfies Guide<
  DoudizhuView,
  DoudizhuAids
>;
