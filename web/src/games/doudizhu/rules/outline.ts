/** The rules page, section by section. A point or a figure is named by its key in the catalogue. */

interface Section {
  name: string;
  points: string[];
  figures?: Record<string, string>;
}

export const SECTIONS: Section[] = [
  {
    name: 'cards',
    points: ['aim', 'deal', 'marked', 'direction'],
    figures: { order: '3♠4♥5♣6♦7♠8♥9♣T♦J♠Q♥K♣A♦2♠BR' },
  },
  { name: 'bidding', points: ['once', 'landlord', 'nobody', 'kitty'] },
  { name: 'turns', points: ['follow', 'round', 'bombs'] },
  { name: 'plays', points: ['not_plays', 'attached', 'wings'] },
  {
    name: 'runs',
    points: ['ace', 'two', 'order'],
    figures: {
      lowest: 'A♠2♥3♣4♦5♠',
      next: '2♥3♣4♦5♠6♥',
      highest: 'T♦J♠Q♥K♣A♦',
      none: 'J♠Q♥K♣A♦2♠',
    },
  },
  { name: 'limits', points: ['one', 'two', 'free', 'spent'] },
  { name: 'touliao', points: ['what', 'tanda'] },
  {
    name: 'baodao',
    points: ['sets', 'collect', 'play', 'decline'],
    figures: { seven: '8♠8♠8♥8♥8♣8♣8♦', eight: 'Q♠Q♠Q♥Q♥Q♣Q♣Q♦Q♦', jokers: 'BBRR' },
  },
  { name: 'score', points: ['unit', 'mingwang', 'touliao', 'doubles', 'collect', 'plain'] },
  { name: 'table', points: ['select', 'aids', 'plates'] },
];

export const HOUSE_RULES = ['huangfan', 'touliao_on_loss', 'baodao_loss_free', 'big_bombs_double'];
