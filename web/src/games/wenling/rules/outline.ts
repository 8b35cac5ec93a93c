/** The rules page, section by section. A point or figure is named by its key in the catalogue. */

export interface Figure {
  name: string;
  /** Groups of tiles in notation. A group that starts with `*` is of wilds. */
  tiles: string;
}

export interface Section {
  name: string;
  points: string[];
  figures?: Figure[];
}

const figures = (tilesByName: Record<string, string>): Figure[] =>
  Object.entries(tilesByName).map(([name, tiles]) => ({ name, tiles }));

export const SECTIONS: Section[] = [
  {
    name: 'aim',
    points: ['shape', 'everyone'],
    figures: figures({ complete: '123m 567p 888p 456s 777z 22z' }),
  },
  {
    name: 'tiles',
    points: ['set', 'seats', 'own_flowers'],
    figures: figures({
      characters: '123456789m',
      dots: '123456789p',
      bamboos: '123456789s',
      honours: '1234z 765z',
      flowers: '1234f 5678f',
    }),
  },
  { name: 'deal', points: ['first_throw', 'second_throw', 'hands', 'live'] },
  {
    name: 'wilds',
    points: ['which', 'flower', 'use', 'kept'],
    figures: figures({ indicator: '6p', standing_in: '3s *6p 5s' }),
  },
  {
    name: 'bonus',
    points: ['aside', 'nao'],
    figures: figures({ always: '15f 5z', nao: '76z' }),
  },
  {
    name: 'play',
    points: ['turn', 'priority', 'after_chow', 'stuck', 'kong', 'robbing', 'passing', 'end'],
    figures: figures({ chow: '345m', pung: '999p', kong: '2222s' }),
  },
  {
    name: 'tuitu',
    points: ['outright', 'forced'],
    figures: figures({ wilds: '*666p', flowers: '1278f', dragons: '5555z' }),
  },
  { name: 'score', points: ['formula', 'best', 'pungs', 'completed'] },
  { name: 'settling', points: ['winner', 'losers', 'liability', 'match'] },
];

/** Hu for a set of 2s to 8s; a set of major tiles earns twice as much. */
export const SET_HU = { pung: 2, 'concealed pung': 4, kong: 8, 'concealed kong': 16 };

/** What else earns something, by who may earn it. */
export const EARNINGS: Record<string, Record<string, { hu?: number; tai?: number }>> = {
  anyone: { bonus: { hu: 4 }, honour_set: { tai: 1 }, own_bonus: { tai: 1 } },
  winner: {
    win: { hu: 20 },
    self_draw: { hu: 2 },
    narrow_wait: { hu: 2 },
    half_flush: { tai: 2 },
    no_wilds: { tai: 1 },
    two_wilds: { tai: 1 },
    drawn_wild: { tai: 1 },
    wild_at_home: { tai: 1 },
    after_kong: { tai: 1 },
    robbed_kong: { tai: 1 },
  },
  limit: { tuitu: {}, tianhu: {}, dihu: {}, full_flush: {}, all_honours: {}, four_winds: {} },
};

export const HOUSE_RULES = ['nao', 'honour_kong_tuitu', 'pair_hu', 'dealer_stays_on_draw'];
