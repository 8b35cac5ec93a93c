import type { Lessons } from '$games/lessons';
import { ranksIn } from '../study/words';
import Pieces from './Pieces.svelte';
import lessons from './positions.json';

export default { lessons, Pieces, piecesOf: ranksIn } satisfies Lessons;
