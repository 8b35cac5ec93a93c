/** A finished hand of Dou Dizhu while it is being entered. */
import type { HouseRules } from '$games/board';
import { api, ask } from '$lib/api';
import type { DoudizhuHandFacts } from '$lib/api/schema';
import { among, wholeNumber } from '$lib/scorer/address.svelte';
import { SEATS } from '$lib/scorer/seats';

export const BIDS = [1, 2, 3];
export const RESULTS = ['landlord', 'farmers', 'void'] as const;
export const BAODAO = ['none', 'play', 'collect'] as const;
export const MOST_SETS = 5;
export const MOST_BIG_BOMBS = 14;

export type Draft = ReturnType<typeof readDraft>;

export const readDraft = (fields: Record<string, string>) => ({
  landlord: among(SEATS, fields.landlord),
  bid: among(BIDS, fields.bid),
  result: among(RESULTS, fields.result),
  mingwang: fields.mingwang === 'true',
  touliao: fields.touliao === 'true',
  tanda: fields.tanda === 'true',
  baodao: among(BAODAO, fields.baodao) ?? 'none',
  sets: wholeNumber(fields.sets, MOST_SETS) || 1,
  big_bombs: wholeNumber(fields.big_bombs, MOST_BIG_BOMBS) ?? 0,
});

/** The hand as the hall reads it, once there is enough to score. A hidden answer counts as none. */
export function factsOf(draft: Draft, rules: HouseRules): DoudizhuHandFacts | null {
  const { landlord, bid, mingwang, baodao } = draft;
  if (draft.result === 'void') return { result: 'void' };
  const result = baodao === 'collect' ? 'landlord' : draft.result;
  if (landlord === null || !bid || !result) return null;
  const touliao = draft.touliao && bid === 3;
  return {
    result,
    landlord,
    bid,
    mingwang,
    touliao,
    tanda: draft.tanda && touliao,
    baodao,
    sets: { none: 0, play: 1, collect: draft.sets }[baodao],
    big_bombs: rules.big_bombs_double && baodao !== 'collect' ? draft.big_bombs : 0,
  };
}

export const score = (facts: DoudizhuHandFacts, rules: HouseRules) =>
  ask(api.POST('/api/doudizhu/score', { body: { ...facts, rules } }));

export const reseat = (draft: Draft, places: readonly number[]): Draft => ({
  ...draft,
  landlord: draft.landlord === null ? null : places[draft.landlord],
});
