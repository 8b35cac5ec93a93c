/** A finished hand of Dou Dizhu while it is being entered. The hall lists how one can end. */
import type { HouseRules } from '$games/board';
import { api, ask } from '$lib/api';
import type { DoudizhuEnding, DoudizhuHandFacts } from '$lib/api/schema';
import { among, wholeNumber } from '$lib/scorer/fields';
import { SEATS } from '$lib/scorer/seats';

/** Each question is narrowed by the answers to those before it. */
const QUESTIONS = ['baodao', 'result', 'bid', 'touliao', 'tanda'] as const;
type Question = (typeof QUESTIONS)[number];

export type Draft = ReturnType<typeof readDraft>;

export const readDraft = (fields: Record<string, string>) => ({
  landlord: among(SEATS, fields.landlord),
  bid: wholeNumber(fields.bid, 9),
  result: (fields.result || null) as DoudizhuEnding['result'] | null,
  mingwang: fields.mingwang === 'true',
  touliao: fields.touliao === 'true',
  tanda: fields.tanda === 'true',
  baodao: (fields.baodao || 'none') as DoudizhuEnding['baodao'],
  sets: wholeNumber(fields.sets, 99) || 1,
  big_bombs: wholeNumber(fields.big_bombs, 99) ?? 0,
});

export const answersTo = <Name extends Question>(
  name: Name,
  endings: readonly DoudizhuEnding[],
) => [...new Set(endings.map((ending) => ending[name]))];

/** The endings that fit the draft's answers before this question. An impossible answer is ignored. */
export function fitting(draft: Draft, all: readonly DoudizhuEnding[], before?: Question) {
  const voids = all.filter(({ result }) => result === 'void');
  if (draft.result === 'void' && voids.length) return voids;
  const played = all.filter((ending) => !voids.includes(ending));
  return QUESTIONS.slice(0, before && QUESTIONS.indexOf(before)).reduce((left, name) => {
    const agreeing = left.filter((ending) => ending[name] === draft[name]);
    return agreeing.length ? agreeing : left;
  }, played);
}

/** The hand as the hall reads it, once only one ending fits. */
export function factsOf(draft: Draft, all: readonly DoudizhuEnding[]): DoudizhuHandFacts | null {
  const [ending, ...others] = fitting(draft, all);
  if (!ending || others.length) return null;
  const { most_sets, most_big_bombs, ...answers } = ending;
  const { landlord, mingwang } = draft;
  if (answers.result === 'void') return { result: 'void' };
  if (landlord === null) return null;
  const sets = Math.min(draft.sets, most_sets);
  return {
    ...answers,
    landlord,
    mingwang,
    sets,
    big_bombs: Math.min(draft.big_bombs, most_big_bombs),
  };
}

export const listEndings = (body: HouseRules) => ask(api.POST('/api/doudizhu/endings', { body }));

export const score = (facts: DoudizhuHandFacts, rules: HouseRules) =>
  ask(api.POST('/api/doudizhu/score', { body: { ...facts, rules } }));

export const reseat = (draft: Draft, places: readonly number[]): Draft => ({
  ...draft,
  landlord: draft.landlord === null ? null : places[draft.landlord],
});
