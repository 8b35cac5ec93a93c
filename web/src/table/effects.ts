/** Every sound of the table. The more a thing is worth, the longer it sounds. */
import {
  blast,
  clack,
  crackle,
  drum,
  gong,
  knock,
  pitchOf,
  slide,
  snap,
  tune,
  woodblock,
} from './instruments';
import { about, Synth } from './synth';

export { Synth };

/** `step` is a place in a count, for a sound that climbs with it. */
export const EFFECTS = {
  select: (synth) => snap(synth, 0, 0.4),
  card(synth) {
    slide(synth, 0, 0.11);
    snap(synth, 0.07);
    knock(synth, 0.07, 0.3);
  },
  cards(synth) {
    slide(synth, 0, 0.13);
    for (const at of [0.06, 0.085, 0.115]) snap(synth, about(at), 0.75);
    knock(synth, 0.115, 0.55);
  },
  deal(synth) {
    for (let card = 0; card < 12; card++) {
      slide(synth, card * 0.06, 0.06, 0.7);
      snap(synth, card * 0.06 + about(0.03, 0.3), 0.4);
    }
  },
  pass(synth) {
    knock(synth, 0, 0.6);
    knock(synth, about(0.12), 0.45);
  },
  lift: (synth) => clack(synth, 0, 0.4, 2700),
  tile(synth) {
    knock(synth, 0, 0.8);
    clack(synth, 0.002);
    clack(synth, about(0.035, 0.25), 0.3); // it settles against its neighbour
  },
  meld(synth) {
    for (const at of [0, 0.05, 0.09]) clack(synth, about(at), 0.8, about(2100, 0.1));
    knock(synth, 0.19, 0.8);
    clack(synth, 0.195, 1, 1900);
  },
  dice(synth) {
    for (const [first, pitch] of [
      [0, 3100],
      [0.04, 3500],
    ]) {
      // Each bounce is lower, and so comes sooner.
      for (let at = first, force = 0.8; force > 0.15; force *= 0.72) {
        clack(synth, at, force, pitch);
        at += about(0.19 * force, 0.2);
      }
    }
  },
  call(synth) {
    woodblock(synth, 0, 780);
    woodblock(synth, 0.1, 1040);
  },
  turn: (synth) => tune(synth, 0, [3, 5], 0.11, 0.7),
  warning(synth) {
    for (const beat of [0, 1, 2, 3]) woodblock(synth, beat * 0.11, beat % 2 ? 990 : 1320);
  },
  count: (synth, step) => woodblock(synth, 0, pitchOf(Math.min(step, 10)), 0.7),
  win: (synth) => tune(synth, 0, [0, 1, 2, 3, 4, 5], 0.08),
  lose: (synth) => tune(synth, 0, [2, 0, -1], 0.19, 0.8),

  bomb(synth) {
    synth.noise(0, { band: [5000, 7000], length: 0.22, volume: 0.1, attack: 0.12 });
    blast(synth, 0.18, 1.2, 0.85);
  },
  baodao(synth) {
    for (const at of [0, 0.2, 0.3, 0.4]) drum(synth, at, 0.8);
    drum(synth, 0.6);
    gong(synth, 0.62, 'small', 1.1);
  },
  four_jokers(synth) {
    for (const joker of [0, 1, 2, 3]) drum(synth, joker * 0.13, 0.6 + joker * 0.12);
    blast(synth, 0.58, 1.6);
    gong(synth, 0.7, 'large', 2);
  },
  after_kong(synth) {
    for (const tile of [0, 1, 2, 3]) clack(synth, tile * 0.07);
    tune(synth, 0.35, [0, 2, 3, 4, 5, 7, 8], 0.07);
    tune(synth, 0.95, [5, 10], 0.02, 1.3);
  },
  tuitu(synth) {
    synth.noise(0, { band: [220, 520], length: 1.3, volume: 0.6, attack: 0.6 });
    for (let tile = 0; tile < 14; tile++)
      clack(synth, 0.3 + tile * 0.045, about(0.7, 0.3), about(2100, 0.2));
    drum(synth, 1);
    gong(synth, 1.03, 'large', 2);
    tune(synth, 1.2, [0, 3, 5], 0.1, 1.4);
  },
  limit(synth) {
    drum(synth, 0);
    gong(synth, 0.03, 'large', 1.6);
    crackle(synth, 0.15, 14, 0.06);
    tune(synth, 1, [3, 4, 5, 7, 8], 0.08);
    gong(synth, 1.45, 'small', 1.7);
  },
  champion(synth) {
    for (let beat = 0; beat < 6; beat++) drum(synth, beat * 0.075, 0.35 + beat * 0.08);
    gong(synth, 0.5, 'large', 2);
    tune(synth, 0.65, [3, 4, 5, 4, 5, 7, 6, 8], 0.15);
    tune(synth, 1.95, [0, 3, 5, 10], 0.03, 1.7);
  },
} satisfies Record<string, (synth: Synth, step: number) => void>;

export type Effect = keyof typeof EFFECTS;
