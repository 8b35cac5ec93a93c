/** The method of `docs/players/fairness.md`. `crypto.subtle` does not exist on plain HTTP. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Dealing } from '$games/study';
import type { DealSource } from '$lib/api/schema';

const METHOD = 'chaguan-deal-1';
const WORDS = 2 ** 32;

const hash = (text: string) => sha256(utf8ToBytes(text));

export const commitmentTo = (secret: string) => bytesToHex(hash(secret));

function* wordsOf(source: string): Generator<number, never> {
  for (let block = 0; ; block++) {
    const digest = new DataView(hash(`${source}:${block}`).buffer);
    for (let at = 0; at < digest.byteLength; at += 4) yield digest.getUint32(at);
  }
}

export function derive<Deal>(
  game: string,
  dealing: Pick<Dealing<Deal>, 'deck' | 'deal'>,
  { secret, contributions, dealer }: DealSource,
): Deal {
  const words = wordsOf([METHOD, game, secret, ...contributions].join(':'));

  function below(bound: number): number {
    const word = words.next().value;
    return word < WORDS - (WORDS % bound) ? word % bound : below(bound);
  }

  const deck = [...dealing.deck];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = below(last + 1);
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  return dealing.deal(deck, below, dealer);
}
