import type { Guide } from '$games/guide';
import type { WenlingAids, WenlingView } from '$lib/api/schema';
import Figures from '../rules/Figures.svelte';
import { readBill } from './bill';
import record from './record.json';
import { step } from './steps';

const primer = {
  sets: '345m 888p',
  aim: '123m 567p 888p 456s 777z 22z',
  wilds: '3s *6p 5s',
};

export default { record, Figures, primer, step, readBill } satisfies Guide<
  WenlingView,
  WenlingAids
>;
