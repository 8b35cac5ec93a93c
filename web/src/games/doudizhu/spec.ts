import type { GameSpec } from '$games/spec';
import houseRules from './rules/house-rules.json';

export default {
  parts: {
    Cover: () => import('./Cover.svelte'),
    Board: () => import('./table/Board.svelte'),
    Bill: () => import('./bill/Bill.svelte'),
    Moments: () => import('./moments/Moments.svelte'),
    Options: () => import('./Options.svelte'),
    Rules: () => import('./rules/Rules.svelte'),
    scorer: () => import('./scorer'),
    study: () => import('./study'),
    dealing: () => import('./study/dealing'),
    guide: () => import('./guide'),
    lessons: () => import('./lessons'),
  },
  tools: {
    doudizhu: { path: '/score/doudizhu', page: () => import('./scorer/Scorer.svelte') },
  },
  houseRules,
  calls: ['pass', 'bomb', 'four_jokers', 'baodao'],
  hasDealer: false,
  wideEntry: false,
} satisfies GameSpec;
