import type { Study } from '$games/study';
import type { DoudizhuView } from '$lib/api/schema';
import Holding from './Holding.svelte';
import Move from './Move.svelte';
import { wordAction } from './words';

export default { Move, Holding, wordAction } satisfies Study<DoudizhuView>;
