import type { Lessons } from '$games/lessons';
import Pieces from './Pieces.svelte';
import lessons from './positions.json';

const piecesOf = (action: string) => action.split(' ')[1] ?? '';

export default { lessons, Pieces, piecesOf } satisfies Lessons;
